import type { Aids } from "../../contract";
import type { TurnChoices } from "../wire";
import { veil } from "./aiming";
import { type Draft, isKicking, kickSteps, type Step, stepsOf } from "./draft";
import { fewOf } from "./few";

/** What stays the same during a turn. */
export interface Outset {
  choices: TurnChoices;
  aids: Aids;
  side: string;
  ball: string;
  /** The fields of the goal that the side attacks. */
  goal: string[];
}

/** A draft's steps as a seat's aids present them. */
export interface Menu {
  steps: Step[];
  /** Those that are drawn. */
  marked: Step[];
  /** Those that get a tap which falls between two fields. */
  favoured: Step[];
  /** Those that the ball can be dragged to. */
  forBall: Step[];
}

export function menuOf(draft: Draft, { choices, aids, side, ball, goal }: Outset): Menu {
  const [all, forBall] = [stepsOf(draft, choices, ball), kickSteps(draft, choices)];
  if (aids === "few") {
    const marked = fewOf(all, draft.chosen ? all : forBall, ball, side);
    return { steps: all, marked, favoured: marked, forBall };
  }
  if (aids === "all" || all.length === 0 || !isKicking(draft, choices)) {
    return { steps: all, marked: all, favoured: [], forBall };
  }
  const steps = veil(all, goal);
  return {
    steps,
    marked: steps.filter(({ does }) => does !== "shoot"),
    // A bounce can be taken back, and the kick to the field beside it cannot.
    favoured: steps.filter(({ does }) => does === "bounce"),
    forBall: veil(forBall, goal),
  };
}
