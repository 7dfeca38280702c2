import { svg } from "../../core/dom";
import { t } from "../../core/text";
import { type Area, at, centred, counters, type Kit, scaleToFit, times } from "../../print/kit";
import { drawBall, drawShirt } from "./art/figures";
import { drawCoordinates } from "./art/ground";
import { drawBoards, drawGoals, drawPenaltyAreas } from "./art/structures";
import type { Kind, Pitch } from "./pitch";
import { STEP, View } from "./view";
import type { Side } from "./wire";

const ring = (r: number): string => `M${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** Each kind of field has a shape of its own, which survives black and white. */
const MARKS: Record<Kind, string> = {
  plain: ring(4.5),
  white: ring(11) + ring(4.5),
  violet: "M0-10 10 0 0 10-10 0Z",
  yellow: "M0-10.5 10 7H-10Z",
  red: "M-8-8H8V8H-8Z",
  blue: "M-3.5-3.5 3.5 3.5M3.5-3.5-3.5 3.5",
};
const KEY = ["white", "violet", "yellow", "red", "blue"] as const;
const OUTFIELD = 4;
/** Neighbours do not touch, and on a pitch of few fields a counter is still no saucer. */
const COUNTER = { ofStep: 0.9, most: 28 };

const mark = (kind: Kind): SVGPathElement => svg("path", { class: `paper-field paper-${kind}`, d: MARKS[kind] });

function drawPitch(view: View): SVGElement[] {
  const { fields, lines } = view.pitch;
  return [
    ...drawPenaltyAreas(view),
    svg("path", { class: "paper-lines", d: lines.map((line) => view.path(...line)).join("") }),
    ...drawBoards(view),
    ...drawGoals(view),
    ...fields.map((field) => at(view.place(field).x, view.place(field).y, 1, mark(field.kind))),
    ...(view.from === "home" ? [drawCoordinates(view)] : []),
  ];
}

function team(side: Side): SVGElement[] {
  const player = (keeper: boolean): SVGElement =>
    svg(
      "g",
      {},
      svg("circle", { class: "paper-cut", r: 1 }),
      at(0, keeper ? 0.1 : 0, 0.031, drawShirt({ side, keeper })),
    );
  // The ball is smaller, so that it can lie on its player.
  return [player(true), ...times(OUTFIELD, () => player(false)), at(0, 0, 0.05, drawBall())];
}

export function footballKit(pitch: Pitch, area: Area): Kit {
  const [upright, turned] = [new View(pitch, "home"), new View(pitch, "touchline")];
  const view = scaleToFit(turned.box, area) > scaleToFit(upright.box, area) ? turned : upright;
  const diameter = Math.min(COUNTER.most, COUNTER.ofStep * STEP * scaleToFit(view.box, area));
  return {
    board: centred(view.box, area, ...drawPitch(view)),
    pieces: counters([team("home"), team("away"), [], team("home"), team("away")], diameter, area),
    making: t("print.making.football"),
    key: KEY.map((kind) => ({
      mark: svg("svg", { viewBox: "-13 -13 26 26", "aria-hidden": "true" }, mark(kind)),
      label: t(`print.key.${kind}`),
    })),
  };
}
