import { svg } from "../../core/dom";
import { between, type Point } from "../pointer";
import { ahead, headingTo, type Layout, type Spot } from "./geometry";
import type { Detail, Leg, Seat } from "./model";

/** The way from one touch of the board to the next. Drawn routes and flying planes both follow it. */
export interface Hop {
  leg: Leg;
  from: Point;
  /** The control point of its curve. */
  bend: Point;
  to: Spot;
  endsLeg: boolean;
}

/** How far a hop swings to its right. The way back swings out so as not to hide the way there. */
const swing: Record<Leg["kind"], number> = { takeoff: 0, forward: 0, back: -2.4, jump: 2, flight: 0 };

export function hopsOf(layout: Layout, seat: Seat, detail: Detail, start: Point): Hop[] {
  const hops: Hop[] = [];
  for (const leg of detail.legs ?? []) {
    for (const step of leg.steps) {
      const from = hops.at(-1)?.to ?? start;
      const to = layout.spot({ seat, step });
      const bend = ahead(between(from, to, 0.5), headingTo(from, to) + 90, swing[leg.kind]);
      hops.push({ leg, from, bend, to, endsLeg: step === leg.steps.at(-1) });
    }
  }
  return hops;
}

/** Returns the place and the direction of travel part of the way through a hop. */
export function along({ from, bend, to }: Hop, progress: number): Spot {
  const behind = between(from, bend, progress);
  const before = between(bend, to, progress);
  return { ...between(behind, before, progress), heading: headingTo(behind, before) };
}

/** Draws a route as a line with a dot on every field that it counts. */
export function drawRoute(hops: Hop[], className: string): SVGGElement {
  const d = hops.map(({ from, bend, to }) => `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`).join("");
  return svg(
    "g",
    { class: className },
    svg("path", { class: "aero-route-edge", d }),
    svg("path", { class: "aero-route-line", d }),
    ...hops.map(({ from }) => svg("circle", { cx: from.x, cy: from.y, r: 0.17 })),
  );
}
