import { wordsFor } from "../api/client";
import { server } from "../api/server";
import type { History, Match } from "../api/types";
import { toast } from "../core/toasts";
import { currentTokens } from "../people/roster";
import type { MatchRow } from "./database";
import { callEngine, engineIsRunning } from "./engine";
import { keepersOf, playerOf } from "./keepers";
import { allRows, annotate, findRow, ownerOf, replaceOutcome } from "./store";

/**
 * Lists a profile's matches. Without an engine, the site leaves the browser's database alone.
 * If that fails, the server's matches are still of use.
 */
export async function rowsOnDevice(token = currentTokens()[0]): Promise<MatchRow[]> {
  const rows = server.engine ? await allRows().catch(tell) : undefined;
  return rows?.filter((row) => ownerOf(row) === token) ?? [];
}

/** Lists the matches that a profile has a seat or a result in, whoever on the device made them. */
export async function resultsOnDevice(token: string): Promise<MatchRow[]> {
  const rows = server.engine ? await allRows().catch(tell) : undefined;
  return rows?.filter((row) => keepersOf(row).includes(token)) ?? [];
}

export async function rowOnDevice(id: string): Promise<MatchRow | undefined> {
  return server.engine ? findRow(id).catch(tell) : undefined;
}

function tell(error: unknown): undefined {
  toast(wordsFor(error));
}

/** A match that cannot be read is left out, so that it hides no other. */
export async function unfinishedAmong(rows: MatchRow[]): Promise<Match[]> {
  const views = await Promise.allSettled(rows.filter(({ outcome }) => !outcome).map(viewOf));
  return views.flatMap((view) => (view.status === "fulfilled" ? view.value : []));
}

/** A view that is a move behind is better than a front page that waits for the engine. */
async function viewOf({ id, seq, view }: MatchRow): Promise<Match> {
  if (view && (view.seq === seq || !engineIsRunning())) return view;
  const current = await callEngine<Match>(`GET /device/matches/${id}`);
  annotate(id, { view: current }).catch(() => {});
  return current;
}

/** An outcome that was stored without its facts gets them from its log, once. */
async function outcomeOf({ id, outcome }: MatchRow): Promise<string> {
  if (outcome.includes('"facts":{')) return outcome;
  const whole = await callEngine<string>(`GET /device/matches/${id}/outcome`).catch(() => outcome);
  replaceOutcome(id, outcome, whole).catch(() => {});
  return whole;
}

export async function historyOf(rows: MatchRow[], token: string): Promise<History> {
  const over = rows.filter(({ outcome, played }) => outcome && played);
  const finished = await Promise.all(over.map(async (row) => ({ match: row.id, outcome: await outcomeOf(row) })));
  return finished.length > 0
    ? callEngine(`POST /device/history/${playerOf(token)}`, finished)
    : { matches: [], opponents: [] };
}
