import type { MatchEvent } from "../../../api/types";
import { svg } from "../../../core/dom";
import { between, distance, type Point } from "../../pointer";
import { pathThrough, translate, type View } from "../view";
import { type Detail, detailOf, startOf } from "../wire";
import { drawBall } from "./figures";
import { disc, group, placed, shape } from "./shapes";

/**
 * `past` is the last move and `scored` one that ended in a goal, `plan` is what would happen, `advice` is the coach's,
 * and `danger` is forbidden or unwise.
 */
export type Tone = "past" | "scored" | "plan" | "advice" | "danger";

const STAR = "M0-15 4.6-6 14.5-4.6 7.3 2.4 9 12.3 0 7.6-9 12.3-7.3 2.4-14.5-4.6-4.6-6Z";
const CROSS = "M-4-4 4 4M4-4-4 4";
const ARROWHEAD = "M5 0-6-6.5V6.5Z";

/** An arrow stops this far before its field, to stay clear of what stands there. */
const ARROW_GAP = 19;

export const drawStar = (): SVGGElement => group("star", shape("star-shape", STAR));
export const drawCross = (): SVGGElement => group("cross", disc("cross-disc", 9), shape("cross-bars", CROSS));
export const drawRing = (look: string): SVGCircleElement => disc(`ring fb-${look}`, 21);

/** Draws a run as a solid arrow, or a kick as a dashed one that flashes where it bounces. */
export function drawRoute(view: View, route: string[], what: "run" | "kick", tone: Tone): SVGGElement | undefined {
  const points = route.map((field) => view.at(field));
  const [before, end] = points.slice(-2);
  if (!before || !end) return undefined;
  const line = pathThrough([...points.slice(0, -1), tipOf(before, end)]);
  const bounces = what === "kick" ? points.slice(1, -1) : [];
  return group(
    `route fb-${what} fb-${tone}`,
    shape("route-edge", line),
    shape("route-line", line),
    drawArrowhead(before, end),
    ...bounces.map((bounce) => placed(bounce, disc("bounce", 5.5))),
  );
}

/** Draws a kick as far as it has been aimed, with the ball waiting at its last bounce. */
export function drawAimed(view: View, route: string[]): SVGGElement {
  const points = route.map((field) => view.at(field));
  return group(
    "route fb-plan fb-aimed",
    shape("route-edge", pathThrough(points)),
    shape("route-line", pathThrough(points)),
    ...points.slice(1).map((bounce) => placed(bounce, disc("bounce", 5.5))),
    ...points.slice(-1).map((bounce) => placed(bounce, drawRing("kicker"), group("ghost", drawBall()))),
  );
}

/** Draws both parts of a turn. */
export function drawMove(view: View, { run, ball }: Detail, tone: Tone): SVGGElement {
  const starts = [run, ball].filter((route) => route.length > 0).map(startOf);
  return group(
    tone,
    ...starts.map((field) => placed(view.at(field), disc("origin", 6))),
    drawRoute(view, run, "run", tone),
    drawRoute(view, ball, "kick", tone),
  );
}

/** A goal's trail outlasts its pawns, so it is drawn in the colour of the side that kicked. */
export function drawTrail(view: View, move: MatchEvent): SVGGElement {
  if (!move.goal || move.goal === "none") return drawMove(view, detailOf(move), "past");
  return group(move.seat ?? "", drawMove(view, detailOf(move), "scored"));
}

export function drawArrowhead(from: Point, to: Point): SVGPathElement {
  const transform = `${translate(tipOf(from, to))} rotate(${heading(from, to)})`;
  return svg("path", { class: "fb-arrowhead", d: ARROWHEAD, transform });
}

function tipOf(from: Point, to: Point): Point {
  return between(to, from, ARROW_GAP / distance(from, to));
}

function heading(from: Point, to: Point): number {
  return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
}
