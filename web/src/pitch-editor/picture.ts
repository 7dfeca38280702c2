import { svg } from "../core/dom";
import { drawCoordinates, drawGround } from "../games/football/art/ground";
import { placed } from "../games/football/art/shapes";
import type { Cell } from "../games/football/pitch";
import { STEP, View, viewBox } from "../games/football/view";
import type { Sketch } from "./sketch";

/** Draws the pitch as it will look, with places that have no field, the chosen field's lines, and the faults. */
export function drawSketch(sketch: Sketch, from: Cell | undefined, faults: Cell[]): SVGSVGElement {
  const view = new View(sketch.pitch, "home");
  const ring = (cell: Cell, look: string, r: number, ...more: SVGElement[]): SVGElement =>
    placed(view.place(cell), svg("circle", { class: look, r }), ...more);
  const spokes = (hub: Cell): SVGElement[] =>
    sketch
      .around(hub)
      .filter((to) => sketch.kindAt(to))
      .flatMap((to) => [
        svg("path", { class: sketch.joined(hub, to) ? "spoke" : "spoke off", d: view.path(hub, to) }),
        ring(to, "neighbour", 8),
      ]);
  return svg(
    "svg",
    { class: "fb-picture", viewBox: viewBox(view.box), "aria-hidden": "true" },
    drawGround(view),
    drawCoordinates(view),
    ...sketch.cells.filter((cell) => !sketch.kindAt(cell)).map((cell) => ring(cell, "vacant", 7)),
    ...(from ? [...spokes(from), ring(from, "hub", 11)] : []),
    ...faults.map((cell) => ring(cell, "flaw", 14, svg("text", { class: "flaw-sign" }, "!"))),
  );
}

/** Sizes a sheet for its picture, and tells the style sheet where the fields lie on it. */
export function fitSheet(sheet: HTMLElement, sketch: Sketch): void {
  const { box } = new View(sketch.pitch, "home");
  for (const [name, value] of Object.entries({
    "--ratio": box.width / box.height,
    "--steps": box.width / STEP,
    "--side": `${(100 * (-box.x - STEP / 2)) / box.width}%`,
    "--end": `${(100 * (-box.y - STEP / 2)) / box.height}%`,
  })) {
    sheet.style.setProperty(name, String(value));
  }
}
