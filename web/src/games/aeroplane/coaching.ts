import { svg } from "../../core/dom";
import { t } from "../../core/text";
import type { Marks } from "../contract";
import type { Point } from "../pointer";
import { placing, SIZE } from "./geometry";
import { type Danger, type Detail, lastStepOf, type Seat } from "./model";
import { chanceText } from "./outcome";
import { drawRoute, hopsOf } from "./route";
import type { Stage } from "./stage";

const RING_RADIUS = 1;
const LABEL = { width: 1.9, height: 0.9 };
/** About one face of the die. */
const GRAVE_CHANCE = 0.15;

/** Draws a move along its route, from a ring round the plane to one round its target. A pass has no route. */
export function drawAdvice({ layout, fleet }: Stage, seat: Seat, advice: NonNullable<Marks["advice"]>): SVGGElement {
  const drawing = svg("g", { "data-advice": advice.move });
  const detail = advice.detail as Detail | undefined;
  const plane = detail?.legs && fleet.at({ seat, step: detail.from })[0];
  if (!plane) return drawing;
  const [from, to] = [layout.spot(plane, plane.hangar), layout.spot({ seat, step: lastStepOf(detail) })];
  const ring = (at: Point): SVGElement => svg("circle", { class: "aero-advised", cx: at.x, cy: at.y, r: RING_RADIUS });
  drawing.append(ring(from), ring(to), drawRoute(hopsOf(layout, seat, detail, from), "aero-route aero-advice"));
  return drawing;
}

/** Labels each plane that can be hit with its chance. */
export function drawDanger({ layout }: Stage, turn: Seat, { seat = turn, planes }: Danger): SVGGElement {
  const exposed = [...new Map((planes ?? []).map(({ step, chance }) => [step, chance]))].filter(([, chance]) => chance);
  const taken: Point[] = [];
  const labels = exposed.map(([step, chance]) => {
    const at = layout.spot({ seat, step });
    const place = freePlace(at, taken);
    taken.push(place);
    const percent = chanceText(chance);
    return svg(
      "g",
      {
        class: chance >= GRAVE_CHANCE ? "aero-danger aero-grave" : "aero-danger",
        role: "img",
        "aria-label": t("aeroplane.danger.label", { step, chance: percent }),
      },
      svg("circle", { cx: at.x, cy: at.y, r: 0.92 }),
      svg(
        "g",
        { transform: placing(place) },
        svg("rect", { x: -LABEL.width / 2, y: -LABEL.height / 2, ...LABEL, rx: LABEL.height / 2 }),
        // Browsers lay out tiny fonts badly, so the text is large and scaled down.
        svg("text", { y: 11, transform: "scale(.02)" }, percent),
      ),
    );
  });
  return svg("g", { "data-danger": labels.length }, ...labels);
}

/** Finds room for a label beside a plane, on the board and clear of the other labels. */
function freePlace({ x, y }: Point, taken: Point[]): Point {
  const above = { x, y: y - 1.2 };
  const fits = (place: Point): boolean =>
    Math.abs(place.x - SIZE / 2) < (SIZE - LABEL.width) / 2 + 0.4 &&
    Math.abs(place.y - SIZE / 2) < (SIZE - LABEL.height) / 2 + 0.2 &&
    taken.every((other) => Math.abs(other.x - place.x) >= LABEL.width || Math.abs(other.y - place.y) >= LABEL.height);
  return [above, { x, y: y + 1.2 }, { x: x + 1.7, y }, { x: x - 1.7, y }].find(fits) ?? above;
}
