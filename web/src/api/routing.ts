// Chooses between the server and the device, so that no screen has to.

import { deviceBackend } from "../device/backend";
import { isDurable } from "../device/database";
import { engineIsHere } from "../device/engine";
import { rowOnDevice } from "../device/lists";
import { outsideBotIn } from "../games/names";
import type { Backend } from "./backend";
import { lacksPassword } from "./password";
import { hasServer, server } from "./server";
import { serverBackend } from "./server-backend";
import type { MatchRequest } from "./types";

/** For the questions that belong to no match. */
export const studyBackend = (): Backend => (engineIsHere() ? deviceBackend : serverBackend);

export async function backendOf(id: string): Promise<Backend> {
  return !hasServer || (await rowOnDevice(id)) ? deviceBackend : serverBackend;
}

export async function backendFor({ players, rated }: MatchRequest): Promise<Backend> {
  // A device holds its own log and dice secret, so a rated match cannot live there.
  const alone = !rated && !Object.values(players).some((who) => who === "open" || outsideBotIn(who));
  // Waiting for the engine is better than being asked for a password.
  if (alone && lacksPassword() && server.engine) return deviceBackend;
  return !hasServer || (alone && engineIsHere() && (await isDurable())) ? deviceBackend : serverBackend;
}
