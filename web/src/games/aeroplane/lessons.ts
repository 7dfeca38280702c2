import { t } from "../../core/text";
import type { Lesson } from "../lesson";
import { type Example, examples } from "./examples";
import { rollOf } from "./model";
import { diagram } from "./pictures";

interface Exercise {
  rule: keyof typeof examples;
  /** Without one, it is the position of the rule's diagram. */
  position?: string;
  solution: string;
  /** Whatever is played with the roll shows the rule. */
  anyMove?: boolean;
}

const series = {
  "take-off": { rule: 2, solution: "5:b-0" },
  fly: { rule: 1, solution: "4:3-7" },
  six: { rule: 3, solution: "6:1-7", anyMove: true },
  capture: { rule: 4, position: "b,b,3,21/-/-/b,b,b,20/blue", solution: "4:3-7" },
  jump: { rule: 5, solution: "3:3-6-10" },
  shortcut: { rule: 6, position: "b,b,4,15/-/b,b,b,b/-/blue", solution: "3:15-18-30" },
  squadron: { rule: 8, position: "b,b,3,7/-/-/b,b,b,12/blue", solution: "4:3-7" },
  crash: { rule: 9, solution: "4:3-7" },
  "turn-back": { rule: 11, solution: "5:3-6" },
  perch: { rule: 10, solution: "6:3-7" },
  bounce: { rule: 12, position: "52,56,56,56/-/b,b,9,56/-/blue", solution: "6:52-54" },
  win: { rule: 13, solution: "3:53-56" },
} satisfies Record<string, Exercise>;

export function lessons(): Lesson[] {
  return (Object.keys(series) as (keyof typeof series)[]).map((id) => {
    const { rule, position, solution, anyMove }: Exercise = series[id];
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
      accepts: ({ move }) => anyMove || move === solution,
    };
  });
}
