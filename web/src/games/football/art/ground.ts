import { setAttributes, svg } from "../../../core/dom";
import { type Cell, columnName, type Field, type Kind } from "../pitch";
import { STEP, type View } from "../view";
import { disc, group, placed, shape } from "./shapes";
import { drawBoards, drawGoals, drawPenaltyAreas } from "./structures";

const SPOT_RADIUS: Record<Kind, number> = { plain: 2.6, white: 8, violet: 5.5, yellow: 5.5, red: 6.5, blue: 2.6 };

/** Draws everything that never moves. */
export function drawGround(view: View): SVGGElement {
  return group(
    "ground",
    svg("rect", { class: "fb-surround", ...view.box, rx: 18 }),
    ...drawGrass(view),
    ...drawLines(view),
    ...drawPenaltyAreas(view),
    ...drawMiddle(view),
    ...drawBoards(view),
    ...drawGoals(view),
    ...view.pitch.fields.map((field) => drawSpot(view, field)),
  );
}

/** Mows a stripe from each row to the next, so that the grass follows any outline. */
function drawGrass(view: View): SVGPathElement[] {
  const rows = Array.from({ length: view.pitch.rows }, (_, row) =>
    view.pitch.fields.filter((field) => field.row === row),
  );
  const ends = (row: Field[]): Cell[] => row.filter((_, i) => i === 0 || i === row.length - 1);
  const stripes = rows
    .filter((row) => row.length > 0)
    .map(ends)
    .map((row, i, all) => `${view.path(...row, ...(all[i + 1] ?? []).toReversed())}Z`);
  return [shape("grass", stripes.join("")), shape("mown", stripes.filter((_, i) => i % 2 === 0).join(""))];
}

function drawLines(view: View): SVGPathElement[] {
  const isDiagonal = ([from, to]: [Cell, Cell]): boolean => from.row !== to.row && from.column !== to.column;
  const path = (lines: [Cell, Cell][]): string => lines.map((line) => view.path(...line)).join("");
  const { lines } = view.pitch;
  const diagonals = lines.filter(isDiagonal);
  // With every line drawn, about half are diagonal.
  const sparse = diagonals.length < 0.4 * lines.length;
  return [
    shape(sparse ? "diagonals fb-sparse" : "diagonals", path(diagonals)),
    shape("lines", path(lines.filter((line) => !isDiagonal(line)))),
  ];
}

/** Chalks the halfway line, and the centre circle if violet fields ring the centre. */
function drawMiddle(view: View): SVGElement[] {
  const { fields, lines } = view.pitch;
  const centre = fields.find((field) => field.kind === "white");
  if (!centre) return [];
  const halfway = lines.filter((line) => line.every((end) => end.row === centre.row));
  const chalk = shape("chalk", halfway.map((line) => view.path(...line)).join(""));
  const ring = fields.filter(
    ({ kind, column, row }) => kind === "violet" && Math.hypot(column - centre.column, row - centre.row) < 2,
  );
  return ring.length === 8 ? [placed(view.place(centre), disc("circle", STEP * 1.68)), chalk] : [chalk];
}

function drawSpot(view: View, field: Field): SVGCircleElement {
  const spot = disc(`spot fb-${field.kind}`, SPOT_RADIUS[field.kind]);
  const { x, y } = view.place(field);
  setAttributes(spot, { cx: x, cy: y, "data-spot": field.name });
  return spot;
}

/** Letters along the bottom and numbers down the left of an upright pitch. */
export function drawCoordinates(view: View): SVGGElement {
  const { box, pitch } = view;
  const letters = Array.from({ length: pitch.columns }, (_, column) =>
    svg("text", { x: view.place({ column, row: 0 }).x, y: box.y + box.height - 7 }, columnName(column)),
  );
  const numbers = Array.from({ length: pitch.rows }, (_, row) =>
    svg("text", { x: box.x + 9, y: view.place({ column: 0, row }).y }, String(row + 1)),
  );
  return group("coordinates", ...letters, ...numbers);
}
