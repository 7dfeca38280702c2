import type { Cell, Field, Kind } from "../pitch";
import type { View } from "../view";
import { shape } from "./shapes";

// Boards, goals and penalty areas are traced from the fields, so that they fit a pitch of any shape.

type Step = [columns: number, rows: number];

const SIDES: Step[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const NET_THREADS = [-0.4, -0.2, 0, 0.2, 0.4];

const shift = (cell: Cell, [columns, rows]: Step, times = 1): Cell => ({
  column: cell.column + columns * times,
  row: cell.row + rows * times,
});
const fieldsOf = (view: View, kind: Kind): Field[] => view.pitch.fields.filter((field) => field.kind === kind);

/** Returns the four edges of the patch around a field, in turn, each with the kind of field beyond it. */
function edgesOf(view: View, field: Field, reach: (beyond?: Kind) => number): { ends: Cell[]; beyond?: Kind }[] {
  const out = (cell: Cell, step: Step): Cell => shift(cell, step, reach(view.pitch.kindAt(shift(field, step))));
  return SIDES.map(([columns, rows]) => {
    const middle = out(field, [columns, rows]);
    return {
      ends: [out(middle, [rows, -columns]), out(middle, [-rows, columns])],
      beyond: view.pitch.kindAt(shift(field, [columns, rows])),
    };
  });
}

/** Returns path data for the patches around all fields of a kind, and for those of their edges that are drawn. */
function trace(
  view: View,
  kind: Kind,
  reach: (beyond?: Kind) => number,
  isDrawn: (beyond?: Kind) => boolean,
): { area: string; outline: string } {
  const patches = fieldsOf(view, kind).map((field) => edgesOf(view, field, reach));
  const drawn = patches.flat().filter((edge) => isDrawn(edge.beyond));
  return {
    area: patches.map((edges) => `${view.path(...edges.flatMap((edge) => edge.ends))}Z`).join(""),
    outline: drawn.map((edge) => view.path(...edge.ends)).join(""),
  };
}

export function drawPenaltyAreas(view: View): SVGPathElement[] {
  const isEnd = (kind?: Kind): boolean => kind === "blue" || kind === "red";
  const { area, outline } = trace(
    view,
    "yellow",
    (beyond) => (isEnd(beyond) ? 1 : 0.5),
    (beyond) => beyond !== "yellow" && !isEnd(beyond),
  );
  return [shape("area", area), shape("chalk", outline)];
}

export function drawGoals(view: View): SVGPathElement[] {
  const { area, outline } = trace(
    view,
    "red",
    (beyond) => (beyond === "red" || beyond === "blue" ? 0.5 : 0.42),
    (beyond) => beyond === undefined || beyond === "blue",
  );
  const threads = fieldsOf(view, "red").flatMap((field) =>
    NET_THREADS.flatMap((at) => [
      view.path(shift(field, [at, -0.42]), shift(field, [at, 0.42])),
      view.path(shift(field, [-0.5, at]), shift(field, [0.5, at])),
    ]),
  );
  return [shape("goal", area), shape("net", threads.join("")), shape("post-shadow", outline), shape("posts", outline)];
}

/** Joins the blue fields into a wall that cuts open corners and runs up to the goalposts. */
export function drawBoards(view: View): SVGPathElement[] {
  const wall = fieldsOf(view, "blue").flatMap((field) => {
    const beyond = (step: Step): Kind | undefined => view.pitch.kindAt(shift(field, step));
    const corners = SIDES.map(([columns, rows]): Step => [columns - rows, columns + rows]).filter(
      ([columns, rows]) => beyond([columns, 0]) !== "blue" && beyond([0, rows]) !== "blue",
    );
    const joins = [
      ...[...SIDES, ...corners].filter((step) => beyond(step) === "blue"),
      ...SIDES.filter((step) => beyond(step) === "red"),
    ];
    return [view.path(field, field), ...joins.map((step) => view.path(field, shift(field, step, 0.5)))];
  });
  return ["boards-shadow", "boards-rim", "boards"].map((look) => shape(look, wall.join("")));
}
