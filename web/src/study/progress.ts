import type { GameName } from "../api/types";
import type { Item } from "../api/wire.gen";
import { putItems, valuesUnder } from "../people/items";

/** `helped` is a puzzle that was finished after a move of it had been shown. */
export type Done = "solved" | "helped";
export const COURSES = ["lessons", "puzzles"] as const;
type Course = (typeof COURSES)[number];

/** What the current profile has done, by id. */
export function progressIn(course: Course, game: GameName): Record<string, Done | undefined> {
  return valuesUnder(`${course}.${game}/`);
}

/** The better result has the higher revision, so no device can take it back. The course is as in `lessons.football`. */
export function progressItem(course: string, id: string, done: Done): Item {
  return { name: `${course}/${id}`, revision: done === "solved" ? 2 : 1, body: JSON.stringify(done) };
}

export function noteProgress(course: Course, game: GameName, id: string, done: Done): void {
  putItems([progressItem(`${course}.${game}`, id, done)]);
}
