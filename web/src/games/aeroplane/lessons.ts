import type { MatchEvent } from "../../api/types";
import { t } from "../../core/text";
import type { Lesson } from "../lesson";
import { type Example, examples } from "./examples";
import { detailOf, lastStepOf, rollOf, victimsOf } from "./model";
import { diagram } from "./pictures";
import type { Detail, Leg } from "./wire.gen";

interface Exercise {
  rule: keyof typeof examples;
  /** Without one, it is the position of the rule's diagram. */
  position?: string;
  solution: string;
  /** Whether a move does what the task asks. */
  does(move: Detail): boolean;
}

const has =
  (kind: Leg["kind"]) =>
  (move: Detail): boolean =>
    move.legs?.some((leg) => leg.kind === kind) ?? false;

const series = {
  "take-off": { rule: 2, solution: "5:b-0", does: has("takeoff") },
  fly: { rule: 1, solution: "4:3-7", does: has("forward") },
  six: { rule: 3, solution: "6:1-7", does: () => true },
  capture: {
    rule: 4,
    position: "b,b,3,21/-/-/b,b,b,20/blue",
    solution: "4:3-7",
    does: (move) => victimsOf(move).length > 0,
  },
  jump: { rule: 5, solution: "3:3-6-10", does: has("jump") },
  shortcut: { rule: 6, position: "b,b,4,15/-/b,b,b,b/-/blue", solution: "3:15-18-30", does: has("flight") },
  squadron: {
    rule: 8,
    position: "b,b,3,7/-/-/b,b,b,12/blue",
    solution: "4:3-7",
    does: (move) => lastStepOf(move) === 7,
  },
  crash: { rule: 9, solution: "4:3-7", does: (move) => Boolean(move.crashed) },
  "turn-back": { rule: 11, solution: "5:3-6", does: (move) => Boolean(move.turned_back) },
  perch: { rule: 10, solution: "6:3-7", does: (move) => Boolean(move.perched) },
  bounce: {
    rule: 12,
    position: "52,56,56,56/-/b,b,9,56/-/blue",
    solution: "6:52-54",
    does: (move) => Boolean(move.bounced),
  },
  win: { rule: 13, solution: "3:53-56", does: (move) => move.outcome === "finish" },
} satisfies Record<string, Exercise>;

/** A wrong move is of another plane than the solution's, or else ends too soon. */
function objectionTo(event: MatchEvent, { solution, does }: Exercise): string | undefined {
  const detail = detailOf(event);
  if (detail && does(detail)) return undefined;
  const samePlane = event.move?.split("-")[0] === solution.split("-")[0];
  return samePlane ? t("aeroplane.lesson.stayed") : t("aeroplane.lesson.otherPlane");
}

export function lessons(): Lesson[] {
  return (Object.keys(series) as (keyof typeof series)[]).map((id) => {
    const { rule, position, solution }: Exercise = series[id];
    const example: Example = examples[rule];
    return {
      id,
      rules: [rule],
      title: t(`aeroplane.lesson.${id}.title`),
      task: t(`aeroplane.lesson.${id}.task`),
      learnt: t(`aeroplane.lesson.${id}.learnt`),
      picture: () => diagram(example),
      options: "",
      position: position ?? example.position,
      roll: rollOf(solution),
      solution,
      objection: (move) => objectionTo(move, series[id]),
    };
  });
}
