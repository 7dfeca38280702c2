/** Each kind of field's mark in a drawing. */
export const MARKS = { plain: "o", white: "W", violet: "V", yellow: "Y", red: "R", blue: "B" };
export type Kind = keyof typeof MARKS;
export const KINDS = Object.keys(MARKS) as Kind[];
export const kindOf = (mark: string | undefined): Kind | undefined => KINDS.find((kind) => MARKS[kind] === mark);

/** For each mark, the step in the text from the mark to one end of each line that it draws. */
const LINE_ENDS: Record<string, { x: number; y: number }[]> = {
  "-": [{ x: 1, y: 0 }],
  "|": [{ x: 0, y: 1 }],
  "\\": [{ x: 1, y: 1 }],
  "/": [{ x: 1, y: -1 }],
  X: [
    { x: 1, y: 1 },
    { x: 1, y: -1 },
  ],
};

/** Counted from 0 at a1. A fraction lies between fields. */
export interface Cell {
  column: number;
  row: number;
}

export interface Field extends Cell {
  name: string;
  kind: Kind;
}

export interface Pitch {
  columns: number;
  rows: number;
  fields: Field[];
  lines: [Cell, Cell][];
  kindAt(cell: Cell): Kind | undefined;
}

export const columnName = (column: number): string => String.fromCharCode("a".charCodeAt(0) + column);
export const nameOf = (cell: Cell): string => `${columnName(cell.column)}${cell.row + 1}`;

export function cellOf(field: string): Cell {
  return { column: field.charCodeAt(0) - "a".charCodeAt(0), row: Number(field.slice(1)) - 1 };
}

/** Reads a drawing, which the server has checked already. */
export function parsePitch(drawing: string): Pitch {
  const marks = drawing
    .split("\n")
    .filter((line) => !/^\s*(#|name:)/.test(line))
    .flatMap((line, y) => [...line].map((symbol, x) => ({ symbol, x, y })));
  const spots = marks.filter((mark) => kindOf(mark.symbol));
  const left = Math.min(...spots.map((spot) => spot.x));
  const bottom = Math.max(...spots.map((spot) => spot.y));
  const cellAt = (x: number, y: number): Cell => ({ column: (x - left) / 2, row: (bottom - y) / 2 });

  const fields = spots.map(({ symbol, x, y }): Field => {
    const cell = cellAt(x, y);
    return { ...cell, name: nameOf(cell), kind: kindOf(symbol) as Kind };
  });
  const kinds = new Map(fields.map((field) => [field.name, field.kind]));
  return {
    columns: Math.max(...fields.map((field) => field.column)) + 1,
    rows: Math.max(...fields.map((field) => field.row)) + 1,
    fields,
    lines: marks.flatMap(({ symbol, x, y }) =>
      (LINE_ENDS[symbol] ?? []).map((end): [Cell, Cell] => [
        cellAt(x - end.x, y - end.y),
        cellAt(x + end.x, y + end.y),
      ]),
    ),
    kindAt: (cell) => kinds.get(nameOf(cell)),
  };
}
