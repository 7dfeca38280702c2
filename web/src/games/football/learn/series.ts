import type { MatchEvent } from "../../../api/types";
import { t } from "../../../core/text";
import type { Diagram } from "../rules/diagrams";
import { detailOf, startOf } from "../wire";

type Name = "kick" | "run" | "round" | "pass" | "keeper" | "bounce" | "block" | "save" | "line-up" | "kick-off" | "win";

/** A lesson on the junior pitch, with home to move. */
interface Exercise {
  id: Name;
  rules: number[];
  options?: string;
  position: string;
  solution: string;
  /** The route of the shot that is to be stopped. The coach judges whether a move stops it. */
  threat?: string;
  objection(move: MatchEvent): string | undefined;
  /** Every drawing has seven rows from one end, so that they are all of one size. */
  drawing: Partial<Diagram> & Pick<Diagram, "rows">;
}

type Objection = Exercise["objection"];

const kicks: Objection = (move) => {
  if (move.goal === "away") return t("football.coach.lesson-own-goal");
  return detailOf(move).ball.length === 0 ? t("football.lesson.noKick") : undefined;
};
const scores: Objection = (move) => kicks(move) ?? (move.goal ? undefined : t("football.coach.lesson-no-goal"));
const passes: Objection = (move) =>
  kicks(move) ?? (move.goal || detailOf(move).outcome === "pass" ? undefined : t("football.lesson.noPass"));
const movesKeeper: Objection = (move) =>
  startOf(detailOf(move).run) === "f2" ? undefined : t("football.lesson.notKeeper");
const none: Objection = () => undefined;

export const SERIES: Exercise[] = [
  {
    id: "kick",
    rules: [10, 15],
    position: "e2,b3,c3,e7,g3/f10,b7,b9,h7,h9/e7/home",
    solution: ":e11",
    objection: scores,
    drawing: { rows: [5, 11], kicks: ["e7 e11"], goal: "e11" },
  },
  {
    id: "run",
    rules: [5, 6, 9],
    position: "e2,b3,c3,g3,g6/f10,b9,g9,h8,h9/d8/home",
    solution: "g6-d8:d11",
    objection: scores,
    drawing: { rows: [5, 11], runs: ["g6 f6 e7 d8"], kicks: ["d8 d11"], goal: "d11" },
  },
  {
    id: "round",
    rules: [7],
    position: "e2,b3,c3,f5,g3/d10,b9,e6,f6,h9/f8/home",
    solution: "f5-f8:f11",
    objection: scores,
    drawing: { rows: [5, 11], runs: ["f5 g6 g7 f8"], forbiddenRuns: ["f5 f6"] },
  },
  {
    id: "pass",
    rules: [12, 13],
    position: "e2,b3,c5,g3,g9/e10,b8,c7,c9,g7/c5/home",
    solution: ":g9",
    objection: passes,
    drawing: { rows: [5, 11], kicks: ["c5 g9"] },
  },
  {
    id: "keeper",
    rules: [15],
    position: "e2,b3,c3,d9,g3/d11,b7,c6,g7,h8/d9/home",
    solution: ":f11",
    objection: scores,
    drawing: { rows: [5, 11], kicks: ["d9 f11"], forbiddenKicks: ["d9 d11"], goal: "f11" },
  },
  {
    id: "bounce",
    rules: [11],
    position: "e2,b3,c3,d7,g3/e10,d9,f9,g9,h8/d7/home",
    solution: ":a7:e11",
    objection: scores,
    drawing: { rows: [5, 11], kicks: ["d7 a7 e11"], goal: "e11" },
  },
  {
    id: "block",
    rules: [8, 12],
    position: "e2,e4,g3,g6,h7/e10,b4,c9,f8,g9/b4/home",
    solution: "e4-c3",
    threat: "b4 e1",
    objection: none,
    drawing: { rows: [1, 7], runs: ["e4 d3 c3"], forbiddenKicks: ["b4 e1"] },
  },
  {
    id: "save",
    rules: [8, 15],
    position: "f2,b4,b5,g3,g4/e10,c9,d6,f8,g9/d6/home",
    solution: "f2-d1",
    threat: "d6 d1",
    objection: movesKeeper,
    drawing: { rows: [1, 7], runs: ["f2 e2 d1"], forbiddenKicks: ["d6 d1"] },
  },
  {
    id: "line-up",
    rules: [1, 2, 16],
    position: "-/-/e6/home",
    solution: "=e2,c4,e4,e6,g4",
    objection: none,
    drawing: { position: "e2,c4,e4,e6,g4/-/e6/away", rows: [1, 7] },
  },
  {
    id: "kick-off",
    rules: [3, 4, 13],
    position: "e2,c4,e4,e6,g4/e10,c9,d8,f8,g9/e6/home",
    solution: ":c6",
    objection: kicks,
    drawing: { rows: [5, 11], kicks: ["e6 c6"] },
  },
  {
    id: "win",
    rules: [11, 17],
    options: "pitch=junior,goals=1",
    position: "e2,b3,c3,g3,g5/e10,b7,d9,e7,f9/g5/home",
    solution: ":i7:e11",
    objection: scores,
    drawing: { rows: [5, 11], kicks: ["g5 i7 e11"], goal: "e11", labels: { c6: "1 : 0" } },
  },
];
