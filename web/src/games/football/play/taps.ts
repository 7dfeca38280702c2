import { distance, type Point } from "../../pointer";
import { STEP } from "../view";

export const DOUBLE_TAP_MS = 450;

/** How far a tap may miss a field. Under one step, so that a tap right on an illegal field is explained. */
export const TARGET_REACH = STEP * 0.85;
/** How far a tap may miss a pawn when there is nothing else to tap. */
export const PAWN_REACH = STEP * 1.5;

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
