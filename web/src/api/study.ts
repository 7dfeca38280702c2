import { inWords } from "./faults";
import { studyBackend } from "./routing";
import type {
  Checked,
  Choices,
  GameName,
  Hint,
  Judged,
  Opened,
  Opening,
  Played,
  Preview,
  PuzzleList,
  PuzzleOutcome,
  Replay,
  Report,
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
  examine: [{ aim: string; move: string }, PuzzleOutcome];
}

export async function openSpot(opening: Opening): Promise<Checked<Opened>> {
  return inWords<Opened>(await studyBackend().request("POST", "/site/study/open", "", opening));
}

export function askAbout<Name extends keyof Questions>(
  spot: Spot,
  name: Name,
  more: Questions[Name][0],
): Promise<Questions[Name][1]> {
  return studyBackend().request("POST", `/site/study/${name}`, "", { spot, ...more });
}

/** The day turns at the player's own midnight. */
export function listPuzzles(game: GameName): Promise<PuzzleList> {
  const now = new Date();
  const day = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, "YYYY-MM-DD".length);
  return studyBackend().request("GET", `/site/puzzles/${game}?day=${day}`, "");
}

export function tryPuzzle(game: GameName, id: string, line: string[]): Promise<PuzzleOutcome> {
  return studyBackend().request("POST", `/site/puzzles/${game}/${id}/try`, "", { line });
}

export function revealPuzzle(game: GameName, id: string, line: string[]): Promise<Revealed> {
  return studyBackend().request("POST", `/site/puzzles/${game}/${id}/reveal`, "", { line });
}

export function checkPitch(drawing: string, play = false): Promise<Report> {
  return studyBackend().request("POST", "/site/pitch", "", { drawing, play });
}

/** A file goes as its bytes, since the back end knows its encodings. */
export async function readRecord(record: Blob | string, signal: AbortSignal): Promise<Checked<Replay>> {
  const { done, value } = await studyBackend()
    .upload<Checked<Replay>>("/site/records", new Blob([record]), signal)
    .next();
  if (done) throw new Error("the answer was cut short");
  return inWords<Replay>(value);
}

/** Yields the review's lines as they come. A stream that is cut ends with neither `done` nor `failed`. */
export function reviewRecord(record: string, signal: AbortSignal): AsyncGenerator<ReviewLine> {
  return studyBackend().upload("/site/review", new Blob([record]), signal);
}
