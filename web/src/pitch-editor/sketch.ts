import { type Cell, type Kind, kindOf, MARKS, nameOf, type Pitch } from "../games/football/pitch";

export const sameCell = (a: Cell, b: Cell): boolean => a.column === b.column && a.row === b.row;
export const adjacent = (a: Cell, b: Cell): boolean =>
  Math.max(Math.abs(a.column - b.column), Math.abs(a.row - b.row)) === 1;

/** The straight mark of the line between two neighbours. */
function lineMark(from: Cell, to: Cell): string {
  if (from.row === to.row) return "-";
  if (from.column === to.column) return "|";
  return (to.row - from.row) * (to.column - from.column) > 0 ? "/" : "\\";
}

/** A drawing that is being edited. Unlike a pitch it may have empty edges, and anything may be missing. */
export class Sketch {
  /** The drawing's characters, from the bottom row up. */
  constructor(readonly marks: string[][]) {}

  /** Reads what `toString` or the server wrote. */
  static read(drawing: string): Sketch {
    const lines = drawing.replace(/^name:.*\n|\n$/g, "").split("\n");
    const width = Math.max(...lines.map((line) => line.length));
    return new Sketch(lines.reverse().map((line) => [...line.padEnd(width)]));
  }

  toString(): string {
    return `${this.marks
      .toReversed()
      .map((line) => line.join(""))
      .join("\n")}\n`;
  }

  get columns(): number {
    return ((this.marks[0]?.length ?? 1) + 1) / 2;
  }

  get rows(): number {
    return (this.marks.length + 1) / 2;
  }

  /** Every place, by row and then by column. */
  get cells(): Cell[] {
    const { columns } = this;
    return Array.from({ length: this.rows * columns }, (_, i) => ({
      column: i % columns,
      row: Math.floor(i / columns),
    }));
  }

  kindAt({ column, row }: Cell): Kind | undefined {
    return kindOf(this.marks[2 * row]?.[2 * column]);
  }

  setKind({ column, row }: Cell, kind: Kind | undefined): void {
    this.marks[2 * row]?.splice(2 * column, 1, kind ? MARKS[kind] : " ");
  }

  around({ column, row }: Cell): Cell[] {
    return [1, 0, -1]
      .flatMap((up) => [-1, 0, 1].map((right) => ({ column: column + right, row: row + up })))
      .filter((cell) => !sameCell(cell, { column, row }) && cell.column >= 0 && cell.row >= 0)
      .filter((cell) => cell.column < this.columns && cell.row < this.rows);
  }

  joined(from: Cell, to: Cell): boolean {
    const mark = this.marks[from.row + to.row]?.[from.column + to.column];
    return mark === lineMark(from, to) || mark === "X";
  }

  /** Draws or removes the line between two neighbours. It is never drawn to where there is no field. */
  setLine(from: Cell, to: Cell, wanted: boolean): void {
    const drawn = wanted && Boolean(this.kindAt(from) && this.kindAt(to));
    const crossing: [Cell, Cell] = [
      { column: from.column, row: to.row },
      { column: to.column, row: from.row },
    ];
    const crossed = from.row !== to.row && from.column !== to.column && this.joined(...crossing);
    const [other, both] = crossed ? [lineMark(...crossing), "X"] : [" ", lineMark(from, to)];
    this.marks[from.row + to.row]?.splice(from.column + to.column, 1, drawn ? both : other);
  }

  /** Every pair of neighbouring places, once. */
  get pairs(): [Cell, Cell][] {
    const later = (a: Cell, b: Cell): boolean => (b.row - a.row || b.column - a.column) > 0;
    return this.cells.flatMap((from) =>
      this.around(from)
        .filter((to) => later(from, to))
        .map((to): [Cell, Cell] => [from, to]),
    );
  }

  /** What the game's art can draw. */
  get pitch(): Pitch {
    return {
      columns: this.columns,
      rows: this.rows,
      fields: this.cells.flatMap((cell) => {
        const kind = this.kindAt(cell);
        return kind ? [{ ...cell, kind, name: nameOf(cell) }] : [];
      }),
      lines: this.pairs.filter((pair) => this.joined(...pair)),
      kindAt: (cell) => this.kindAt(cell),
    };
  }
}
