import type { Point } from "../pointer";
import { type Cell, cellOf, type Pitch } from "./pitch";
import type { Side } from "./wire";

/** The distance between neighbouring fields, in the units that everything is drawn in. */
export const STEP = 40;

/** Room beyond the outermost fields, for boards, nets and coordinates. */
const MARGIN = { side: 26, end: 33 };

export interface Box extends Point {
  width: number;
  height: number;
}

/** A pitch as seen from one place: with a side's goal at the bottom, or from the touchline. */
export class View {
  readonly box: Box;

  constructor(
    readonly pitch: Pitch,
    readonly from: Side | "touchline",
  ) {
    const across = (pitch.columns - 1) * STEP + 2 * MARGIN.side;
    const along = (pitch.rows - 1) * STEP + 2 * MARGIN.end;
    this.box =
      from === "touchline"
        ? { x: -MARGIN.end, y: -MARGIN.side, width: along, height: across }
        : { x: -MARGIN.side, y: -MARGIN.end, width: across, height: along };
  }

  place({ column, row }: Cell): Point {
    switch (this.from) {
      case "home":
        return { x: column * STEP, y: (this.pitch.rows - 1 - row) * STEP };
      case "away":
        return { x: (this.pitch.columns - 1 - column) * STEP, y: row * STEP };
      case "touchline":
        return { x: row * STEP, y: column * STEP };
    }
  }

  at(field: string): Point {
    return this.place(cellOf(field));
  }

  /** Returns path data for a line through cells. */
  path(...cells: Cell[]): string {
    return pathThrough(cells.map((cell) => this.place(cell)));
  }
}

export const pathThrough = (points: Point[]): string => `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;
export const translate = ({ x, y }: Point): string => `translate(${x} ${y})`;
export const viewBox = ({ x, y, width, height }: Box): string => `${x} ${y} ${width} ${height}`;
