import type { MatchEvent } from "../api/types";

/** One move on the real board that teaches a rule. */
export interface Lesson {
  /** For the address and for remembering progress. */
  id: string;
  /** The numbers of the rules that it teaches. */
  rules: number[];
  title: string;
  /** What to do, in one short sentence. */
  task: string;
  /** What has been learnt, shown after the right move. */
  learnt: string;
  /** A small picture that tells the lesson apart without reading. */
  picture(): SVGSVGElement;
  options: string;
  position: string;
  /** What the die will show when it is tapped. */
  roll?: number;
  /** A right move. It is drawn on the board, so that a child who cannot read can follow. */
  solution: string;
  /** The threat to be stopped, for `Marks.danger`. It is drawn from the start. */
  danger?: unknown;
  accepts(move: MatchEvent): boolean;
}
