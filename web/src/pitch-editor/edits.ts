import type { Cell, Kind } from "../games/football/pitch";
import type { Sketch } from "./sketch";

export const SIZES = { min: 3, max: 21 };
export const AXES = ["sides", "ends"] as const;
export const PATTERNS = ["all", "half", "none"] as const;
export type Axis = (typeof AXES)[number];
export type Pattern = (typeof PATTERNS)[number];
export type Extent = "columns" | "rows";
type Reflection = (cell: Cell) => Cell;

function reflection({ columns, rows }: Sketch, axis: Axis): Reflection {
  return ({ column, row }) =>
    axis === "sides" ? { column: columns - 1 - column, row } : { column, row: rows - 1 - row };
}

/** Returns every combination of these mirrors, the identity included. */
function reflections(sketch: Sketch, mirrors: Iterable<Axis>): Reflection[] {
  return [...mirrors].reduce<Reflection[]>(
    (ways, axis) => ways.flatMap((way) => [way, (cell: Cell) => reflection(sketch, axis)(way(cell))]),
    [(cell) => cell],
  );
}

/** As on the built-in pitches, a blue field is joined to no blue or red one. */
function mayJoin(sketch: Sketch, from: Cell, to: Cell): boolean {
  const kinds = [sketch.kindAt(from), sketch.kindAt(to)];
  return !kinds.includes("blue") || kinds.some((kind) => kind !== "blue" && kind !== "red");
}

/** Keeps a field's lines, except those that its new kind allows or forbids for the first time. */
function paintOne(sketch: Sketch, cell: Cell, kind: Kind | undefined): void {
  const had = new Map(sketch.around(cell).map((to) => [to, sketch.joined(cell, to)]));
  const could = new Set([...had.keys()].filter((to) => sketch.kindAt(cell) && mayJoin(sketch, cell, to)));
  sketch.setKind(cell, kind);
  for (const [to, joined] of had) {
    const can = mayJoin(sketch, cell, to);
    sketch.setLine(cell, to, can === could.has(to) ? joined : can);
  }
}

/** There is one centre, so painting it moves it. */
export function paint(sketch: Sketch, cell: Cell, kind: Kind | undefined, mirrors: Iterable<Axis>): void {
  for (const old of sketch.cells) {
    if (kind === "white" && sketch.kindAt(old) === "white") sketch.setKind(old, "violet");
  }
  for (const way of reflections(sketch, kind === "white" ? [] : mirrors)) paintOne(sketch, way(cell), kind);
}

export function toggleLine(sketch: Sketch, from: Cell, to: Cell, mirrors: Iterable<Axis>): void {
  const wanted = !sketch.joined(from, to);
  for (const way of reflections(sketch, mirrors)) sketch.setLine(way(from), way(to), wanted);
}

/** Half of the diagonals are those that a bishop on the centre could use. */
export function applyPattern(sketch: Sketch, pattern: Pattern): void {
  const centre = sketch.cells.find((cell) => sketch.kindAt(cell) === "white") ?? { column: 0, row: 0 };
  for (const [from, to] of sketch.pairs) {
    const straight = from.row === to.row || from.column === to.column;
    const even = (from.column + from.row + centre.column + centre.row) % 2 === 0;
    sketch.setLine(
      from,
      to,
      mayJoin(sketch, from, to) && (straight || pattern === "all" || (pattern === "half" && even)),
    );
  }
}

/** Copies the left half to the right, or the bottom half to the top. */
export function copyHalf(sketch: Sketch, axis: Axis): void {
  const mirror = reflection(sketch, axis);
  const offset = (cell: Cell): number => cell.column + cell.row - mirror(cell).column - mirror(cell).row;
  for (const cell of sketch.cells.filter((cell) => offset(cell) > 0)) sketch.setKind(cell, sketch.kindAt(mirror(cell)));
  for (const [from, to] of sketch.pairs) {
    const source = offset(from) + offset(to) > 0 ? sketch.joined(mirror(from), mirror(to)) : sketch.joined(from, to);
    sketch.setLine(from, to, source);
  }
}

/**
 * Repeats or removes the row or column with the most plain fields, in one half and then in the other, so that the goals and
 * the boards stay where they are.
 */
export function resize(sketch: Sketch, extent: Extent, change: 1 | -1): void {
  const size = sketch[extent];
  const far = (size % 2 === 0) === change > 0;
  const plainFields = (index: number): number =>
    sketch.cells.filter(
      (cell) => cell[extent === "rows" ? "row" : "column"] === index && sketch.kindAt(cell) === "plain",
    ).length;
  // From the middle outwards, and for columns from the edge inwards, where the fewest markings are in the way.
  const half = Array.from({ length: Math.floor(size / 2) }, (_, i) => (far ? size - 1 - i : i));
  const index = (extent === "rows" ? half.reverse() : half).reduce((best, i) =>
    plainFields(i) > plainFields(best) ? i : best,
  );
  // The fields go with the lines on their inner side.
  const start = far ? 2 * index - 1 : 2 * index;
  const splice = <T>(line: T[], copy: (item: T) => T): unknown =>
    change > 0 ? line.splice(start, 0, ...line.slice(start, start + 2).map(copy)) : line.splice(start, 2);
  if (extent === "rows") splice(sketch.marks, (line) => [...line]);
  else for (const line of sketch.marks) splice(line, (mark) => mark);
  for (const pair of sketch.pairs) sketch.setLine(...pair, sketch.joined(...pair));
}
