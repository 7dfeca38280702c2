import { rowOnDevice } from "../device/lists";
import { matchPath } from "./backend";
import { request } from "./client";
import { tokens } from "./keys";
import { keepForOffline } from "./lists";
import { retry } from "./retry";
import { hasServer } from "./server";
import type { Listing } from "./types";

const GIVE_UP_MS = 10 * 60_000;

/** The results that this page has shown, by profile. The server may not know yet. */
const seenHere = new Set<string>();
const keyOf = (id: string, own = tokens()[0]): string => `${own} ${id}`;

export const isSeenHere = ({ id, result }: Listing): boolean => result !== undefined && seenHere.has(keyOf(id));

/** Takes a result off the inbox on all of this person's devices. If that fails, it shows again after a reload. */
export async function markSeen(id: string, holders = tokens()): Promise<void> {
  if (!hasServer || seenHere.has(keyOf(id, holders[0]))) return;
  seenHere.add(keyOf(id, holders[0]));
  if (await rowOnDevice(id)) return;
  const post = (): Promise<unknown> =>
    Promise.all(holders.map((token) => request("POST", `${matchPath(id)}/seen`, token)));
  await retry(post, AbortSignal.timeout(GIVE_UP_MS)).catch(() => {});
  await keepForOffline(id);
}
