import type { GameName } from "../api/types";
import { keep } from "../core/keep";
import { recall } from "../core/storage";

/** `helped` is a puzzle that was finished after a move of it had been shown. */
export type Done = "solved" | "helped";
export const COURSES = ["lessons", "puzzles"] as const;
type Course = (typeof COURSES)[number];

/** What this device has done, by id. */
export function progressIn(course: Course, game: GameName): Record<string, Done | undefined> {
  return recall(`${course}.${game}`, {});
}

export function noteProgress(course: Course, game: GameName, id: string, done: Done): void {
  const progress = progressIn(course, game);
  if (progress[id] !== "solved") keep(`${course}.${game}`, { ...progress, [id]: done });
}
