import type { MatchEvent } from "../../../api/types";
import type { Diagram } from "../rules/diagrams";
import { detailOf, endOf } from "../wire";

type Name = "kick" | "run" | "round" | "pass" | "keeper" | "bounce" | "block" | "save" | "line-up" | "kick-off" | "win";

/** A lesson on the junior pitch, with home to move. */
interface Exercise {
  id: Name;
  rules: number[];
  options?: string;
  position: string;
  solution: string;
  /** The route of the shot that is to be stopped. */
  threat?: string;
  accepts(move: MatchEvent): boolean;
  /** Every drawing has seven rows from one end, so that they are all of one size. */
  drawing: Partial<Diagram> & Pick<Diagram, "rows">;
}

const scores = (move: MatchEvent): boolean => move.goal === "home";
const runsTo =
  (...fields: string[]) =>
  (move: MatchEvent): boolean =>
    fields.includes(endOf(detailOf(move).run)) && move.goal !== "away";

export const SERIES: Exercise[] = [
  {
    id: "kick",
    rules: [10, 15],
    position: "e2,b3,c3,e7,g3/f10,b7,b9,h7,h9/e7/home",
    solution: ":e11",
    accepts: scores,
    drawing: { rows: [5, 11], kicks: ["e7 e11"], goal: "e11" },
  },
  {
    id: "run",
    rules: [5, 6, 9],
    position: "e2,b3,c3,g3,g6/f10,b9,g9,h8,h9/d8/home",
    solution: "g6-d8:d11",
    accepts: scores,
    drawing: { rows: [5, 11], runs: ["g6 f6 e7 d8"], kicks: ["d8 d11"], goal: "d11" },
  },
  {
    id: "round",
    rules: [7],
    position: "e2,b3,c3,f5,g3/d10,b9,e6,f6,h9/f8/home",
    solution: "f5-f8:f11",
    accepts: scores,
    drawing: { rows: [5, 11], runs: ["f5 g6 g7 f8"], forbiddenRuns: ["f5 f6"] },
  },
  {
    id: "pass",
    rules: [12, 13],
    position: "e2,b3,c5,g3,g9/e10,b8,c7,c9,g7/c5/home",
    solution: ":g9",
    accepts: (move) => detailOf(move).outcome === "pass" || scores(move),
    drawing: { rows: [5, 11], kicks: ["c5 g9"] },
  },
  {
    id: "keeper",
    rules: [15],
    position: "e2,b3,c3,d9,g3/d11,b7,c6,g7,h8/d9/home",
    solution: ":f11",
    accepts: scores,
    drawing: { rows: [5, 11], kicks: ["d9 f11"], forbiddenKicks: ["d9 d11"], goal: "f11" },
  },
  {
    id: "bounce",
    rules: [11],
    position: "e2,b3,c3,d7,g3/e10,d9,f9,g9,h8/d7/home",
    solution: ":a7:e11",
    accepts: scores,
    drawing: { rows: [5, 11], kicks: ["d7 a7 e11"], goal: "e11" },
  },
  {
    id: "block",
    rules: [8, 12],
    position: "e2,e4,g3,g6,h7/e10,b4,c9,f8,g9/b4/home",
    solution: "e4-c3",
    threat: "b4 e1",
    accepts: runsTo("c3"),
    drawing: { rows: [1, 7], runs: ["e4 d3 c3"], forbiddenKicks: ["b4 e1"] },
  },
  {
    id: "save",
    rules: [8, 15],
    position: "f2,b4,b5,g3,g4/e10,c9,d6,f8,g9/d6/home",
    solution: "f2-d1",
    threat: "d6 d1",
    accepts: runsTo("d1", "d2"),
    drawing: { rows: [1, 7], runs: ["f2 e2 d1"], forbiddenKicks: ["d6 d1"] },
  },
  {
    id: "line-up",
    rules: [1, 2, 16],
    position: "-/-/e6/home",
    solution: "=e2,c4,e4,e6,g4",
    accepts: (move) => move.move?.startsWith("=") ?? false,
    drawing: { position: "e2,c4,e4,e6,g4/-/e6/away", rows: [1, 7] },
  },
  {
    id: "kick-off",
    rules: [3, 4, 13],
    position: "e2,c4,e4,e6,g4/e10,c9,d8,f8,g9/e6/home",
    solution: ":c6",
    accepts: (move) => detailOf(move).ball.length > 0 && move.goal !== "away",
    drawing: { rows: [5, 11], kicks: ["e6 c6"] },
  },
  {
    id: "win",
    rules: [11, 17],
    options: "pitch=junior,goals=1",
    position: "e2,b3,c3,g3,g5/e10,b7,d9,e7,f9/g5/home",
    solution: ":i7:e11",
    accepts: scores,
    drawing: { rows: [5, 11], kicks: ["g5 i7 e11"], goal: "e11", labels: { c6: "1 : 0" } },
  },
];
