// Gives the server this device's matches. It takes only the events that it lacks, so anything here may be repeated.

import { forgetOnServer, request, send } from "../api/client";
import { tokens } from "../api/keys";
import { Refused, refusedWith } from "../api/refused";
import { hasServer, server } from "../api/server";
import { recall, remember } from "../core/storage";
import type { MatchRow } from "./database";
import { allRows, annotate, onStoreChange, readLog, removeMatch } from "./store";

const UPLOAD_TIMEOUT_MS = 120_000;
const RETRY_MS = 30_000;

/** Returns the seq up to which the server now has the match. */
async function upload(id: string): Promise<number> {
  const { seq, ...log } = await readLog({ id, after: 0 });
  if (seq === 0) return seq;
  await send("/site/matches", {
    method: "POST",
    headers: { "Content-Type": "application/json", Authorization: `Bearer ${tokens()[0]}` },
    body: JSON.stringify(log),
    signal: AbortSignal.timeout(UPLOAD_TIMEOUT_MS),
  });
  return seq;
}

/** Copies a match that is over to the server, or moves one that is not. */
export async function giveToServer({ id, outcome, onServer }: MatchRow): Promise<void> {
  if (onServer === "yes") return;
  if (outcome) {
    await upload(id);
    return annotate(id, { onServer: "yes" });
  }
  // If the answer is lost, a later sync finds out what became of the upload.
  await annotate(id, { onServer: "maybe" });
  // A bot may move meanwhile, and its move must go too.
  while (!(await removeMatch(id, "moved", await upload(id))));
}

/** The matches that were deleted here, and may still be on the server. */
export const pendingRemovals = (): string[] => recall("removals", []);

export async function removeEverywhere(id: string): Promise<void> {
  if (hasServer) remember("removals", [...pendingRemovals(), id]);
  await removeMatch(id, "removed");
  void sync();
}

/** The server would refuse these again, so they wait for the next visit. They stay whole on the device. */
const refused = new Set<string>();

async function syncRow(row: MatchRow): Promise<void> {
  try {
    if (row.outcome && row.played) await giveToServer(row);
    if (!row.outcome && row.onServer)
      await request("GET", `/api/v1/matches/${row.id}`, "").then(() => giveToServer(row));
  } catch (error) {
    if (refusedWith(error, "no-such-match")) return annotate(row.id, { onServer: undefined });
    if (!(error instanceof Refused) || error.problem.retry_after) throw error;
    refused.add(row.id);
  }
}

async function syncAll(): Promise<void> {
  for (const id of pendingRemovals()) {
    await forgetOnServer(id);
    forgetRemoval(id);
  }
  for (const row of await allRows()) if (!refused.has(row.id)) await syncRow(row);
}

export function forgetRemoval(id: string): void {
  const others = pendingRemovals().filter((other) => other !== id);
  remember("removals", others);
}

let syncing = Promise.resolve();
let retry: ReturnType<typeof setTimeout> | undefined;

/** Never fails: without a connection it tries again later. */
export function sync(): Promise<void> {
  if (!hasServer || !server.engine) return syncing;
  syncing = syncing.then(syncAll).catch(() => {
    clearTimeout(retry);
    retry = setTimeout(sync, RETRY_MS);
  });
  return syncing;
}

export function keepSyncing(): void {
  onStoreChange(({ kind, over }) => kind === "own" && over && sync());
  addEventListener("online", sync);
  void sync();
}
