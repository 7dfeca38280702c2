import { rowOnDevice } from "../device/lists";
import { matchPath } from "./backend";
import { request } from "./client";
import { tokens } from "./keys";
import { retry } from "./retry";
import { hasServer } from "./server";
import type { Listing } from "./types";

const GIVE_UP_MS = 10 * 60_000;

/** The results that this page has shown, by profile. The server may not know yet. */
const seenHere = new Set<string>();
const keyOf = (id: string): string => `${tokens()[0]} ${id}`;

export const isSeenHere = ({ id, result }: Listing): boolean => result !== undefined && seenHere.has(keyOf(id));

/** Takes a result off the inbox on all of this person's devices. If that fails, it shows again after a reload. */
export async function markSeen(id: string): Promise<void> {
  if (!hasServer || seenHere.has(keyOf(id))) return;
  seenHere.add(keyOf(id));
  const holders = tokens();
  if (await rowOnDevice(id)) return;
  const post = (): Promise<unknown> =>
    Promise.all(holders.map((token) => request("POST", `${matchPath(id)}/seen`, token)));
  await retry(post, AbortSignal.timeout(GIVE_UP_MS)).catch(() => {});
}
