// Lists that show the server's matches and the device's as one.

import { sleep } from "../core/sleep";
import { engineIsHere } from "../device/engine";
import { historyOf, resultsOnDevice } from "../device/lists";
import { pendingExits, pendingRemovals } from "../device/sync";
import { request } from "./client";
import { tokens } from "./keys";
import { retry } from "./retry";
import { retryWithNotice } from "./retry-notice";
import { hasServer } from "./server";
import type { History } from "./types";

/** After this long, a list is shown without the server's part. */
export const SERVER_WAIT_MS = 1200;

/** `partial` says that the server's matches are missing for now. Then the list is shown again once they have come. */
type Show<List> = (list: List, partial: boolean) => void;

/** Returns once `show` has been called with the server's list for each token, or with none. */
async function fromServer<List>(
  path: string,
  signal: AbortSignal,
  show: (lists: List[], partial: boolean) => Promise<void>,
): Promise<void> {
  const load = (): Promise<List[]> => Promise.all(tokens().map((token) => request<List>("GET", path, token)));
  if (!hasServer) return show([], false);
  if (!engineIsHere()) return show(await retryWithNotice(load, signal), false);
  const loading = load();
  const prompt = await Promise.race([loading.catch(() => {}), sleep(SERVER_WAIT_MS)]);
  await show(prompt ?? [], !prompt);
  if (prompt) return;
  loading
    .catch(() => retry(load, signal))
    .then((lists) => show(lists, false))
    .catch(() => {});
}

/** Gives one history for each token, and one for the matches that only the device has. */
export function loadHistories(signal: AbortSignal, show: Show<History[]>): Promise<void> {
  return fromServer<History>("/site/history", signal, async (histories, partial) => {
    const [own] = tokens();
    const removed = [...pendingRemovals(), ...pendingExits().flatMap(({ id, token }) => (token === own ? id : []))];
    for (const history of histories) history.matches = history.matches.filter(({ id }) => !removed.includes(id));
    const remote = new Set(histories.flatMap(({ matches }) => matches.map(({ id }) => id)));
    show(
      [
        ...histories,
        await historyOf(
          (await resultsOnDevice(own)).filter(({ id }) => !remote.has(id)),
          own,
        ),
      ],
      partial,
    );
  });
}
