import { svg } from "../core/dom";

/** The cells of a grid of 3 by 3 that hold each face's pips. */
const pipCells = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** One face of a die, 2 units wide, around the origin. */
export function dieFace(roll: number, transform?: string): SVGGElement {
  const pips = (pipCells[roll - 1] ?? []).map((cell) =>
    svg("circle", { cx: ((cell % 3) - 1) * 0.5, cy: (Math.floor(cell / 3) - 1) * 0.5, r: roll === 1 ? 0.3 : 0.19 }),
  );
  const face = svg("rect", { x: -1, y: -1, width: 2, height: 2, rx: 0.38 });
  return svg("g", { class: "aero-face", transform }, face, ...pips);
}

/** A die seen from a corner: plainly a die, and plainly not a result. */
export function dieCube(): SVGGElement {
  return svg(
    "g",
    { class: "aero-cube" },
    svg("path", { d: "M0-1.08L.94-.54V.54L0 1.08L-.94.54V-.54Z" }),
    dieFace(1, "matrix(.5 .29 -.5 .29 0 -.6)"),
    dieFace(5, "matrix(.5 .29 0 .58 -.52 .3)"),
    dieFace(3, "matrix(.5 -.29 0 .58 .52 .3)"),
  );
}
