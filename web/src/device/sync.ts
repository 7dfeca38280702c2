// Gives the server this device's matches. It takes only the events that it lacks, so anything here may be repeated.

import { forgetOnServer, request } from "../api/client";
import { lacksPassword } from "../api/password";
import { Refused, refusedWith } from "../api/refused";
import { hasServer, server } from "../api/server";
import { recall, remember } from "../core/storage";
import { roster } from "../people/roster";
import type { MatchRow } from "./database";
import { callEngine } from "./engine";
import { leaveToOthers, seatedIn } from "./keepers";
import { allRows, annotate, findRow, onStoreChange, ownerOf, readLog, removeMatch } from "./store";

const SLOWEST_BYTES_PER_MS = 4;
const RETRY_MS = 30_000;

/** Returns the seq up to which the server now has the match. */
async function upload(row: MatchRow, query = ""): Promise<number> {
  const { seq, ...log } = await readLog({ id: row.id, after: 0 });
  const tokens = seatedIn(row, log.events);
  if (seq > 0) await request("POST", `/site/matches${query}`, ownerOf(row), { ...log, tokens }, SLOWEST_BYTES_PER_MS);
  return seq;
}

/** Copies a match that is over to the server, or moves one that is not. */
export async function giveToServer(row: MatchRow, query = ""): Promise<void> {
  const { id, outcome } = row;
  if (outcome) {
    await upload(row);
    return annotate(id, { onServer: "yes" });
  }
  // If the answer is lost, a later sync finds out what became of the upload.
  await annotate(id, { onServer: "maybe" });
  // A bot may move meanwhile, and its move must go too.
  while (!(await removeMatch(id, { to: id, seq: await upload(row, query) })));
}

/** Gives a match a new id, since the server has it with other moves. So both are kept. */
export async function fork(id: string): Promise<string> {
  const { seq, ...log } = await readLog({ id, after: 0 });
  const to = await callEngine<string>("POST /device/forks", log);
  await annotate(to, { owner: (await findRow(id))?.owner });
  if (await removeMatch(id, { to, seq })) return to;
  await removeMatch(to);
  return fork(id);
}

export const awaitsCopy = ({ outcome, played, onServer }: MatchRow): boolean =>
  Boolean(outcome) && played && onServer !== "yes";

/** The matches that were deleted here, and may still be on the server. */
export const pendingRemovals = (): string[] => recall("removals", []);

/** The matches that one profile has deleted and another has kept, until the server knows. */
export const pendingExits = (): { id: string; token: string }[] => recall("exits", []);

/** Deletes a match for one of the profiles that have it. */
export async function removeFor(row: MatchRow, token: string): Promise<void> {
  if (hasServer) remember("exits", [...pendingExits(), { id: row.id, token }]);
  await leaveToOthers(row, token);
  void sync();
}

async function sendExit({ id, token }: { id: string; token: string }): Promise<void> {
  // A profile that has been deleted since is refused, and has no lists left.
  await forgetOnServer(id, [token]).catch((error) => refusedWith(error, "profile-deleted") || Promise.reject(error));
  remember(
    "exits",
    pendingExits().filter((other) => other.id !== id || other.token !== token),
  );
}

export async function removeEverywhere(id: string): Promise<void> {
  if (hasServer) remember("removals", [...pendingRemovals(), id]);
  await removeMatch(id);
  void sync();
}

/** The server would refuse these again, so they wait for the next visit. They stay whole on the device. */
const refused = new Set<string>();

async function syncRow(row: MatchRow): Promise<void> {
  if (lacksPassword()) return;
  try {
    if (awaitsCopy(row)) await giveToServer(row);
    if (!row.outcome && row.onServer) await giveToServer(row, "?existing=true");
  } catch (error) {
    if (refusedWith(error, "no-such-match")) return annotate(row.id, { onServer: undefined });
    if (refusedWith(error, "diverged")) return void (await fork(row.id));
    if (!(error instanceof Refused) || error.problem.retry_after) throw error;
    refused.add(row.id);
  }
}

/** One match that fails holds up no other. Only a network that is down, which fetch tells by a TypeError, ends the round. */
async function syncAll(): Promise<void> {
  // No profile here has kept these, so trying each one's token removes nobody else.
  const removals = pendingRemovals().map(
    (id) => () => forgetOnServer(id, roster().flat()).then(() => forgetRemoval(id)),
  );
  const rows = (await allRows()).filter(({ id }) => !refused.has(id));
  let failure: unknown;
  for (const step of [
    ...removals,
    ...pendingExits().map((exit) => () => sendExit(exit)),
    ...rows.map((row) => () => syncRow(row)),
  ]) {
    await step().catch((error) => {
      failure = error;
    });
    if (failure instanceof TypeError) break;
  }
  if (failure) throw failure;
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
