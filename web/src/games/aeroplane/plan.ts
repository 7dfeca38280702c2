import { svg } from "../../core/dom";
import { distance, type Point } from "../pointer";
import { ahead, type Layout, placing, type Spot } from "./geometry";
import { type Choice, lastStepOf, type Outcome, victimsOf } from "./model";
import type { Plane } from "./plane";
import { STAR, silhouette } from "./plane-art";
import { drawRoute, hopsOf } from "./route";

/** A move drawn before it is made. */
export interface Plan {
  choice: Choice;
  place: Spot;
  /** Goes under the planes. */
  route: SVGGElement;
  /** Goes over the planes, and holds the target. */
  marker: SVGGElement;
  target: SVGCircleElement;
}

const TARGET_RADIUS = 0.8;
/** A sign this far from a plane or a count is clear of it. */
const SIGN_ROOM = 1.1;
const U_TURN = "M-.5.55V-.15A.42.42 0 0 1 .34-.15V.5M0 .2L.34.58L.68.2";
export const BURST =
  "M0-1L.23-.55L.71-.71L.55-.23L1 0L.55.23L.71.71L.23.55L0 1L-.23.55L-.71.71L-.55.23L-1 0L-.55-.23L-.71-.71L-.23-.55Z";

/** Signs for those who cannot read the prompt, drawn within a radius of 1. */
const signs: Partial<Record<Outcome, string>> = {
  crash: "M0-.6V.12M0 .58V.6",
  perch: "M0-.65V.1M-.38-.22L0 .16L.38-.22M-.55.58H.55",
  turnBack: U_TURN,
  bounce: U_TURN,
  finish: STAR,
  jump: "M-.65.4C-.55-.6.35-.6.55.35M.1.1L.56.4L.8-.1",
  flight: "M-.6-.45L-.1 0L-.6.45M.15-.45L.65 0L.15.45",
};

export function drawPlan(layout: Layout, plane: Plane, choice: Choice): Plan {
  const { seat } = plane;
  const { detail } = choice;
  const { outcome } = detail;
  const place = layout.spot({ seat, step: lastStepOf(detail) });
  const pad = svg(
    "g",
    { transform: placing(place, place.heading) },
    svg("circle", { class: "aero-pad", r: TARGET_RADIUS + 0.14 }),
    svg("g", { transform: "scale(.72)" }, silhouette(seat, "aero-ghost")),
  );
  const hops = hopsOf(layout, seat, detail, layout.spot(plane, plane.hangar));
  const route = svg("g", { "data-seat": seat }, drawRoute(hops, "aero-route"), pad);
  const target = svg("circle", { class: "aero-target", cx: place.x, cy: place.y, r: TARGET_RADIUS });
  const hits = victimsOf(detail).map((victim) => drawHit(layout.spot(victim)));
  const marker = svg(
    "g",
    { "data-seat": seat, "data-outcome": outcome ?? "plain" },
    target,
    ...hits,
    drawSign(outcome, place),
  );
  return { choice, place, route, marker, target };
}

function drawHit(victim: Point): SVGElement {
  return svg("path", { class: "aero-hit", d: BURST, transform: placing(ahead(victim, -45, 0.75), 10, 0.5) });
}

/**
 * Returns the first corner of a field that no other plane or count covers, or else the freest. The top right comes
 * first, since a hit is drawn at the top left, and a squadron's count at the bottom right.
 */
export function signPlace(field: Point, planes: Point[]): Point {
  const covers = planes
    .filter((plane) => distance(plane, field) > 0)
    .flatMap((plane) => [plane, ahead(plane, 135, 0.8)]);
  const room = (at: Point): number => Math.min(SIGN_ROOM, ...covers.map((cover) => distance(at, cover)));
  const corners = [45, -135, -45, 135].map((heading) => ahead(field, heading, 1.05));
  return corners.reduce((best, corner) => (room(corner) > room(best) ? corner : best));
}

export function drawSign(outcome: Outcome | undefined, target: Point, planes: Point[] = []): SVGElement | undefined {
  const d = outcome && signs[outcome];
  if (!d) return undefined;
  const at = signPlace(target, planes);
  return svg(
    "g",
    { class: "aero-sign", transform: placing(at, 0, 0.36) },
    svg("circle", { r: 1.3 }),
    svg("path", { d }),
  );
}
