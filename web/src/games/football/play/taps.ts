import { distance, nearest, type Point } from "../../pointer";
import { pawnOn } from "../position";
import { STEP } from "../view";
import type { Step } from "./draft";
import type { Stage } from "./stage";

export const DOUBLE_TAP_MS = 450;

/** How far a tap may miss a field. Under one step, so that a tap right on an illegal field is explained. */
export const TARGET_REACH = STEP * 0.85;
/** How far a tap may miss a pawn when there is nothing else to tap. */
export const PAWN_REACH = STEP * 1.5;

/** How far from a favoured field a tap still means it, although another field is nearer. */
const FAVOURED_REACH = STEP * 0.68;

/** Returns the step that a tap means. */
export function stepAt(
  stage: Stage,
  at: Point,
  steps: Step[],
  favoured: Step[],
  reach = TARGET_REACH,
): Step | undefined {
  const { position } = stage.pieces;
  const placeOf = (step: Step): Point => stage.view.at(step.field);
  const field = stage.fieldAt(at) ?? "";
  // A tap on a piece means that piece, and must not slip to a field beside it.
  if (field === position.ball || pawnOn(position, field)) return steps.find((step) => step.field === field);
  const preferred = steps.filter((step) => favoured.some((other) => other.field === step.field));
  return nearest(preferred, at, placeOf, FAVOURED_REACH) ?? nearest(steps, at, placeOf, reach);
}

/** Tells the second half of a double tap from a new tap. It outlives a turn, since a double tap can span two. */
export class DoubleTaps {
  private last?: { at: Point; time: number };

  isRepeat(at: Point): boolean {
    const time = performance.now();
    if (this.last && time - this.last.time < DOUBLE_TAP_MS && distance(at, this.last.at) < STEP * 0.7) return true;
    this.last = { at, time };
    return false;
  }
}
