// The history, which shows the server's matches and the device's as one.

import { sleep } from "../core/sleep";
import { engineIsHere } from "../device/engine";
import { historyOf, resultsOnDevice } from "../device/lists";
import { pendingExits, pendingRemovals } from "../device/sync";
import { roster, type Tokens } from "../people/roster";
import { request } from "./client";
import { partsIn } from "./household";
import { tokens } from "./keys";
import { isFresh, lastKnown, noteAllFetched, noteHistories } from "./last-known";
import { loadOwnRatings } from "./ratings";
import { retry } from "./retry";
import { retryWithNotice } from "./retry-notice";
import { hasServer, server } from "./server";
import type { History } from "./types";

/** After this long, a list is shown without the server's part. */
export const SERVER_WAIT_MS = 1200;

/** The matches that have been removed here, of which the server has yet to hear. */
function removedBy(own: string): string[] {
  return [...pendingRemovals(), ...pendingExits().flatMap(({ id, token }) => (token === own ? id : []))];
}

function without(histories: History[], removed: string[]): History[] {
  return histories.map((each) => ({ ...each, matches: each.matches.filter(({ id }) => !removed.includes(id)) }));
}

async function fetchHistories(all: Tokens): Promise<History[]> {
  // A removal may reach the server after this request, and be answered before it.
  const removed = removedBy(all[0]);
  const answers = await Promise.all(all.map((token) => request<History>("GET", "/site/history", token)));
  const histories = without(answers, removed);
  noteHistories(all[0], histories);
  return histories;
}

/**
 * Gives one history for each token, and those of the matches that only the device has. With `partial`,
 * the server's are the last known ones, if any, and `show` is called again once it has answered.
 */
export async function loadHistories(
  signal: AbortSignal,
  show: (histories: History[], partial: boolean) => void,
): Promise<void> {
  const all = tokens();
  const load = (): Promise<History[]> => fetchHistories(all);
  const showWhole = async (histories: History[]): Promise<void> => show(await withDevice(all[0], histories), false);
  const { histories: known, older } = lastKnown(all[0]);
  if (!hasServer) return showWhole([]);
  if (!engineIsHere() && !known) return showWhole(await retryWithNotice(load, signal));
  const loading = load();
  const prompt = await Promise.race([loading.catch(() => {}), sleep(SERVER_WAIT_MS)]);
  if (prompt) return showWhole(prompt);
  show(await withDevice(all[0], known ?? [], older), true);
  loading
    .catch(() => retry(load, signal))
    .then(showWhole)
    .catch(() => {});
}

/** The server's totals have the `older` matches, which its lists lack. */
async function withDevice(own: string, histories: History[], older: string[] = []): Promise<History[]> {
  const remote = without(histories, removedBy(own));
  const [listed, counted] = [new Set(remote.flatMap(({ matches }) => matches.map(({ id }) => id))), new Set(older)];
  const rows = (await resultsOnDevice(own)).filter(({ id }) => !listed.has(id));
  const part = (isCounted: boolean): Promise<History> =>
    historyOf(
      rows.filter(({ id }) => counted.has(id) === isCounted),
      own,
    );
  return [...remote, await part(false), { ...(await part(true)), opponents: [] }];
}

/** Only a site with an engine opens without a connection. */
const opensOffline = hasServer && Boolean(server.engine);

/** Keeps the history and ratings of all profiles for a time without a connection, or of those who sat in a match. */
export async function keepForOffline(match?: string): Promise<void> {
  if (!opensOffline) return;
  const parts = match ? await partsIn(match).catch(() => []) : undefined;
  const due = roster().filter(([own]) => parts?.some(({ profile, seat }) => profile === own && seat) ?? !isFresh(own));
  const fetched: PromiseSettledResult<unknown>[] = [];
  for (const all of due) fetched.push(...(await Promise.allSettled([fetchHistories(all), loadOwnRatings(all[0])])));
  if (due.length === roster().length && fetched.every(({ status }) => status === "fulfilled")) noteAllFetched();
}
