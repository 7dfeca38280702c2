import { request, send } from "./client";
import { inWords } from "./faults";
import { tokens } from "./keys";
import { matchPath } from "./matches";
import { retryWithNotice } from "./retry-notice";
import type {
  Checked,
  Choices,
  GameName,
  Hint,
  History,
  Judged,
  Opened,
  Opening,
  Played,
  Preview,
  PuzzleList,
  PuzzleOutcome,
  Replay,
  Revealed,
  ReviewLine,
  Spot,
  Threats,
} from "./types";

/** What each question about a position takes besides it, and what it gives. */
export interface Questions {
  choices: [{ begun: string }, Choices];
  preview: [{ move: string }, Preview];
  play: [{ move: string }, Played];
  hint: [object, Hint];
  danger: [{ seat: string }, Threats];
  judge: [{ move: string }, Judged];
}

export async function openSpot(opening: Opening): Promise<Checked<Opened>> {
  return inWords<Opened>(await request("POST", "/site/study/open", "", opening));
}

export function askAbout<Name extends keyof Questions>(
  spot: Spot,
  name: Name,
  more: Questions[Name][0],
): Promise<Questions[Name][1]> {
  return request("POST", `/site/study/${name}`, "", { spot, ...more });
}

/** The day turns at the player's own midnight. */
export function listPuzzles(game: GameName): Promise<PuzzleList> {
  const now = new Date();
  const day = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, "YYYY-MM-DD".length);
  return request("GET", `/site/puzzles/${game}?day=${day}`, "");
}

export function tryPuzzle(game: GameName, id: string, line: string[]): Promise<PuzzleOutcome> {
  return request("POST", `/site/puzzles/${game}/${id}/try`, "", { line });
}

export function revealPuzzle(game: GameName, id: string, line: string[]): Promise<Revealed> {
  return request("POST", `/site/puzzles/${game}/${id}/reveal`, "", { line });
}

/** Gives one history for each token that this device holds. */
export function loadHistories(signal: AbortSignal): Promise<History[]> {
  return Promise.all(
    tokens().map((token) => retryWithNotice(() => request<History>("GET", "/site/history", token), signal)),
  );
}

export function recordPath(match: string): string {
  return `${matchPath(match)}/record`;
}

function post(path: string, record: Blob | string, signal: AbortSignal): Promise<Response> {
  const headers = { "Content-Type": "application/octet-stream" };
  return send(path, { method: "POST", headers, body: record, signal });
}

export async function loadRecord(match: string, signal: AbortSignal): Promise<string> {
  return (await send(recordPath(match), { signal })).text();
}

/** A file goes as its bytes, since the server knows its encodings. */
export async function readRecord(record: Blob | string, signal: AbortSignal): Promise<Checked<Replay>> {
  return inWords<Replay>(await (await post("/site/records", record, signal)).json());
}

/** Yields the review's lines as they come. A stream that is cut ends with neither `done` nor `failed`. */
export async function* reviewRecord(record: string, signal: AbortSignal): AsyncGenerator<ReviewLine> {
  const { body } = await post("/site/review", record, signal);
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let begun = "";
  for (let read = await reader?.read(); read?.value !== undefined; read = await reader?.read()) {
    const lines = (begun + read.value).split("\n");
    begun = lines.pop() ?? "";
    yield* lines.map((line): ReviewLine => JSON.parse(line));
  }
}
