/** A scene on a built-in pitch. Each route is a string of fields: a run's steps, or a kick's start, bounces and end. */
export interface Diagram {
  /** Without one, it is `junior`. */
  pitch?: string;
  position: string;
  /** The first and last row shown. */
  rows: [number, number];
  /** Fields where a pawn may stand. */
  places?: string;
  runs?: string[];
  kicks?: string[];
  /** The opponent's shots. */
  threats?: string[];
  forbiddenRuns?: string[];
  forbiddenKicks?: string[];
  goal?: string;
  /** A few characters on a plate, by field. */
  labels?: Record<string, string>;
}

/** By the number of the rule that each explains. */
export const diagrams: Record<number, Diagram> = {
  1: { position: "e2,b5,c5,e6,h5/-/e6/away", rows: [1, 3], places: "d1 e1 f1 d2 f2" },
  2: {
    position: "e2,c4,d3,f3,g4/e10,c8,e6,e9,g8/e6/away",
    rows: [1, 6],
    places: "b2 c2 g2 h2 b3 c3 e3 g3 h3 b4 d4 e4 f4 h4 b5 c5 g5 h5",
  },
  3: { position: "e2,c4,e3,e6,g4/e10,c8,d9,f9,g8/e6/home", rows: [4, 8] },
  4: {
    position: "e2,b3,e3,e6,g3/e10,c9,d9,f9,g8/e6/home",
    rows: [4, 8],
    kicks: ["e6 c4"],
    runs: ["g8 g7 g6 f5"],
    labels: { c5: "1", h7: "2" },
  },
  5: { position: "e2,b3,c4,e3,g3/e10,c9,d9,f9,g9/d6/home", rows: [4, 8], runs: ["c4 c5 d6"], kicks: ["d6 f8"] },
  6: { position: "e2,b3,c4,e3,g4/e10,c9,d9,f9,g9/b8/home", rows: [4, 7], runs: ["c4 c5 d6 e6", "g4 g5 h6"] },
  7: {
    position: "e2,b3,c5,e3,g3/e10,c9,e5,f9,g9/e5/home",
    rows: [4, 7],
    runs: ["c5 d6 e7 f6"],
    forbiddenRuns: ["c5 d5 e5"],
  },
  8: {
    position: "d2,b5,c5,g3,h5/e10,c9,d9,f9,g9/e6/home",
    rows: [1, 4],
    runs: ["d2 e2 f1"],
    forbiddenRuns: ["d2 c3", "g3 f2"],
  },
  9: { position: "e2,b3,c5,e3,g4/e10,c9,d9,f9,g9/c5/home", rows: [4, 7], runs: ["g4 g5 f6"], kicks: ["c5 e7"] },
  10: {
    position: "e2,b3,c3,e6,g3/e10,c9,d9,f9,g9/e6/home",
    rows: [4, 8],
    kicks: ["e6 e8", "e6 g8", "e6 h6", "e6 g4", "e6 e4", "e6 c4", "e6 b6", "e6 c8"],
  },
  11: { position: "e2,b3,c3,d4,g3/e10,c9,d9,e6,g9/d4/home", rows: [4, 8], kicks: ["d4 a7 i7 g5"] },
  12: {
    position: "e2,b3,c4,f7,g3/e10,c9,d9,f4,g9/c4/home",
    rows: [4, 7],
    kicks: ["c4 f7"],
    forbiddenKicks: ["c4 h4"],
  },
  13: {
    position: "e2,b3,e3,e5,g3/e10,c9,d9,f9,g9/e5/home",
    rows: [4, 7],
    kicks: ["e5 g7"],
    forbiddenRuns: ["e5 d5 c5"],
  },
  14: { position: "e2,b3,c9,e3,g3/e10,e8,f7,g9,h7/c9/home", rows: [8, 11], forbiddenKicks: ["c9 c11 a9 c9"] },
  15: {
    position: "e2,b3,d9,e3,g3/f11,b8,c6,g8,h9/d9/home",
    rows: [8, 11],
    kicks: ["d9 d11", "d9 f11"],
    goal: "d11",
  },
  16: { position: "e2,c3,d4,f4,g3/e10,c8,e6,e9,g8/e6/away", rows: [4, 11], goal: "d11", labels: { g10: "1 : 0" } },
  17: {
    position: "e2,b3,c3,f8,g3/d10,b8,c6,g6,h7/f8/home",
    rows: [8, 11],
    kicks: ["f8 f11"],
    goal: "f11",
    labels: { h9: "3 : 1" },
  },
};
