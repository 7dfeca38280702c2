// The profile keeps how each first try went. The back end makes the rating of that, and picks the next puzzle.

import { studyBackend } from "../../api/routing";
import type { GameName } from "../../api/types";
import type { FirstTry, PuzzleProgress, Solver } from "../../api/wire.gen";
import { putValue, valuesUnder } from "../../people/items";
import { progressIn } from "../progress";

/** Does nothing at a later try, or for a puzzle that was done before tries were kept. */
export function noteTry(game: GameName, id: string, solved: boolean): void {
  if (progressIn("puzzles", game)[id] || valuesUnder(`tries.${game}/`)[id]) return;
  const at = new Date();
  // Of two devices' first tries, the earlier has the higher revision.
  putValue(`tries.${game}/${id}`, { at, solved }, Number.MAX_SAFE_INTEGER - at.getTime());
}

export function loadPuzzleRating(game: GameName): Promise<PuzzleProgress> {
  const tries = Object.entries(valuesUnder<FirstTry>(`tries.${game}/`)).flatMap(([id, value]) => {
    const at = new Date(value?.at ?? "").toJSON();
    return /^\d{4}-/.test(at) ? { id, at, solved: value?.solved === true } : [];
  });
  const solver: Solver = { tries, done: Object.keys(progressIn("puzzles", game)) };
  return studyBackend().request("POST", `/site/puzzles/${game}/rating`, "", solver);
}
