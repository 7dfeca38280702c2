import type { MatchEvent } from "../api/types";
import type { Aids } from "./contract";

export type Lesson = RulesLesson | TacticsLesson;

/** A task on the real board. */
interface Task {
  /** For the address and for remembering progress. */
  id: string;
  title: string;
  /** What to do, in a short sentence or two. */
  task: string;
  /** What has been learnt, shown after the right move. */
  learnt: string;
  /** A small picture that tells the lesson apart without reading. */
  picture(): SVGSVGElement;
  options: string;
  position: string;
  /** A right move, to draw on the board. */
  solution: string;
  /** The threat to be stopped, for `Marks.danger`. It is drawn from the start. */
  danger?: unknown;
}

/** One move that shows a rule. Its solution is drawn from the start, so that a child who cannot read can follow. */
export interface RulesLesson extends Task {
  series?: undefined;
  /** The numbers of the rules that it teaches. */
  rules: number[];
  /** What the die will show when it is tapped. */
  roll?: number;
  /** What the coach is to look for, if the move alone does not show whether it does its job. */
  aim?: string;
  /** Says why a move is not what the task asks, if it is not. */
  objection(move: MatchEvent): string | undefined;
}

/** An idea to find. The coach judges each move, and the solution is drawn only when it is asked for. */
export interface TacticsLesson extends Task {
  series: "tactics";
  /** What the coach is to look for. */
  aim: string;
  aids: Aids;
  /** Replaces members of the choices that the board is offered. */
  choices?: object;
  /** What is left to do after a right move that the opponent has answered. */
  finish: { aim: string; task: string };
}

/** The lessons of one series, in their order. */
export function seriesOf(lessons: Lesson[], series: Lesson["series"]): Lesson[] {
  return lessons.filter((lesson) => lesson.series === series);
}
