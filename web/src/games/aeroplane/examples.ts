import type { Point } from "../pointer";
import { BASE, type Choice, type Detail, type Leg, type PlaneAt } from "./model";

/** A part of the board, with an empty place in it for the die. */
export interface Crop {
  viewBox: string;
  die: Point;
}

/** A position for a diagram, and the moves of Blue's that it shows. */
export interface Example {
  position: string;
  choices: Choice[];
  /** Without one, the whole board is shown. */
  crop?: Crop;
}

const corner: Crop = { viewBox: "-.25 10 10 7.25", die: { x: 7, y: 14 } };
const bend: Crop = { viewBox: "-.25 8 10 7.25", die: { x: 7, y: 14 } };
const shortcut: Crop = { viewBox: "-.25 -.25 13.5 9.8", die: { x: 3, y: 7 } };
const homeColumn: Crop = { viewBox: "3.5 7.75 10 7.25", die: { x: 7, y: 14 } };
const lastLap: Crop = { viewBox: "-.25 7.45 13.5 9.8", die: { x: 7, y: 14 } };

function forward(from: number, to: number, captured?: PlaneAt[]): Leg {
  return { kind: "forward", steps: Array.from({ length: to - from }, (_, index) => from + index + 1), captured };
}

function leg(kind: Leg["kind"], ...steps: number[]): Leg {
  return { kind, steps };
}

function choice(move: string, from: number, legs: Leg[], more: Partial<Detail> = {}): Choice {
  return { move, detail: { from, legs, ...more } };
}

/** Red's step 20 is Blue's step 7. */
const redAhead: PlaneAt = { seat: "red", step: 20 };
const squadronAhead = "b,b,b,3/-/-/b,b,20,20/blue";

/** The examples by the number of their rule. */
export const examples = {
  1: { crop: corner, position: "b,b,b,3/-/-/b,b,b,b/blue", choices: [choice("4:3-7", 3, [forward(3, 7)])] },
  2: {
    crop: corner,
    position: "b,b,b,b/-/-/b,b,b,b/blue",
    choices: [choice("5:b-0", BASE, [leg("takeoff", 0)], { outcome: "takeoff" })],
  },
  3: { crop: corner, position: "b,b,b,1/-/-/b,b,b,b/blue", choices: [choice("6:1-7", 1, [forward(1, 7)])] },
  4: {
    crop: corner,
    position: "b,b,b,3/-/-/b,b,b,20/blue",
    choices: [choice("4:3-7", 3, [forward(3, 7, [redAhead])], { outcome: "capture" })],
  },
  5: {
    crop: bend,
    position: "b,b,b,3/-/-/b,b,b,b/blue",
    choices: [
      choice("3:3-6", 3, [forward(3, 6)]),
      choice("3:3-6-10", 3, [forward(3, 6), leg("jump", 10)], { outcome: "jump" }),
    ],
  },
  6: {
    crop: shortcut,
    position: "b,b,b,15/b,b,b,b/b,b,b,b/-/blue",
    choices: [choice("3:15-18-30", 15, [forward(15, 18), leg("flight", 30)], { outcome: "flight" })],
  },
  7: {
    crop: shortcut,
    position: "b,b,b,11/b,b,b,1/b,b,b,b/-/blue",
    choices: [
      choice(
        "3:11-14-18-30",
        11,
        [forward(11, 14, [{ seat: "yellow", step: 1 }]), leg("jump", 18), leg("flight", 30)],
        { outcome: "capture" },
      ),
    ],
  },
  8: { crop: corner, position: "b,3,3,3/-/-/b,b,20,20/blue", choices: [] },
  9: {
    crop: corner,
    position: squadronAhead,
    choices: [choice("4:3-7", 3, [forward(3, 7, [redAhead, redAhead])], { crashed: true, outcome: "crash" })],
  },
  10: {
    crop: corner,
    position: squadronAhead,
    choices: [choice("6:3-7", 3, [forward(3, 7)], { perched: true, outcome: "perch" })],
  },
  11: {
    crop: corner,
    position: squadronAhead,
    choices: [choice("5:3-6", 3, [forward(3, 7), leg("back", 6)], { turned_back: true, outcome: "turnBack" })],
  },
  12: {
    crop: homeColumn,
    position: "b,b,b,52/b,b,b,b/b,b,b,b/b,b,b,b/blue",
    choices: [choice("6:52-54", 52, [forward(52, 56), leg("back", 55, 54)], { bounced: true, outcome: "bounce" })],
  },
  13: {
    crop: lastLap,
    position: "53,56,56,56/-/-/b,b,9,56/blue",
    choices: [choice("3:53-56", 53, [forward(53, 56)], { outcome: "finish" })],
  },
  14: { position: "b,b,b,b/-/b,b,b,b/-/blue", choices: [] },
} satisfies Record<number, Example>;
