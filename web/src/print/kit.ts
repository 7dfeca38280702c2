import { svg } from "../core/dom";

/** What can be printed on, in millimetres: the sheet less its margins, as in paper.css. */
export const PAPERS = { a4: { width: 190, height: 276 }, letter: { width: 195, height: 258 } };
export type Paper = keyof typeof PAPERS;

export interface Area {
  width: number;
  height: number;
}

/** A game on paper. Its drawings are in millimetres, so the pieces fit the board. */
export interface Kit {
  board: SVGElement;
  pieces: SVGElement[];
  /** How to make the pieces. */
  making: string;
  /** The marks that stand for the rules' colours in black and white. */
  key: { mark: SVGSVGElement; label: string }[];
}

export interface Box extends Area {
  x: number;
  y: number;
}

const GAP = 3;

/** The most millimetres to a unit at which a drawing fits. */
export function scaleToFit(box: Area, area: Area): number {
  return Math.min(area.width / box.width, area.height / box.height);
}

export function centred(box: Box, area: Area, ...drawing: SVGElement[]): SVGGElement {
  const scale = scaleToFit(box, area);
  const [x, y] = [area.width / 2 - scale * (box.x + box.width / 2), area.height / 2 - scale * (box.y + box.height / 2)];
  return at(x, y, scale, ...drawing);
}

export function at(x: number, y: number, scale: number, ...drawing: SVGElement[]): SVGGElement {
  return svg("g", { transform: `translate(${x} ${y}) scale(${scale})` }, ...drawing);
}

/** Lays out round counters of one diameter, each drawn with a radius of 1. */
export function counters(rows: SVGElement[][], diameter: number, area: Area): SVGElement[] {
  const pitch = diameter + GAP;
  return rows.flatMap((row, down) =>
    row.map((counter, along) =>
      at(area.width / 2 + (along - (row.length - 1) / 2) * pitch, (down + 0.5) * pitch, diameter / 2, counter),
    ),
  );
}

export function times<Item>(count: number, make: () => Item): Item[] {
  return Array.from({ length: count }, make);
}
