// Chooses between the server and the device, so that no screen has to.

import { deviceBackend } from "../device/backend";
import { isDurable, type MatchRow } from "../device/database";
import { engineIsHere } from "../device/engine";
import { findRow } from "../device/store";
import type { Backend } from "./backend";
import { hasServer, server } from "./server";
import { serverBackend } from "./server-backend";
import type { MatchRequest } from "./types";

/** For the questions that belong to no match. */
export const studyBackend = (): Backend => (engineIsHere() ? deviceBackend : serverBackend);

export const rowOnDevice = async (id: string): Promise<MatchRow | undefined> =>
  server.engine ? findRow(id) : undefined;

export async function backendOf(id: string): Promise<Backend> {
  return !hasServer || (await rowOnDevice(id)) ? deviceBackend : serverBackend;
}

export async function backendFor({ players }: MatchRequest): Promise<Backend> {
  const alone = !Object.values(players).includes("open");
  return !hasServer || (alone && engineIsHere() && (await isDurable())) ? deviceBackend : serverBackend;
}
