import type { MatchEvent } from "../../api/types";
import { svg } from "../../core/dom";
import { between } from "../pointer";
import { headingTo, type Layout, placing } from "./geometry";
import { BASE, detailOf, lastStepOf, type PlaneAt, readPosition, type Seat, victimsOf } from "./model";
import { BURST, drawSign } from "./plan";
import { silhouette } from "./plane-art";
import { drawRoute, hopsOf } from "./route";

/** Draws what a move leaves on the board: its vapour trail, and a mark for each plane that it sent to base. */
export function drawTrail(layout: Layout, move: MatchEvent): SVGGElement | undefined {
  const seat = move.seat as Seat;
  const detail = detailOf(move);
  if (!detail) return undefined;
  const end = { seat, step: lastStepOf(detail) };
  const lost = [...victimsOf(detail), ...(detail.recalled ?? []), ...(detail.crashed ? [end] : [])];
  const flying = readPosition(move.position ?? "").planes.filter(({ step }) => step !== BASE);
  const hindered = detail.perched ? "perch" : detail.turned_back ? "turnBack" : undefined;
  return svg(
    "g",
    { "data-seat": seat },
    detail.legs && drawRoute(hopsOf(layout, seat, detail, layout.spot({ seat, step: detail.from })), "aero-trail"),
    ...lost.map((plane) => drawLoss(layout, plane)),
    drawSign(
      hindered,
      layout.spot(end),
      flying.map((plane) => layout.spot(plane)),
    ),
  );
}

/** A bang where the plane stood, and its shadow on the way from there to its base. */
function drawLoss(layout: Layout, plane: PlaneAt): SVGGElement {
  const [from, to] = [layout.spot(plane), layout.base(plane.seat)];
  const d = `M${from.x} ${from.y}L${to.x} ${to.y}`;
  const halfway = placing(between(from, to, 0.5), headingTo(from, to), 0.8);
  return svg(
    "g",
    { class: "aero-loss", "data-seat": plane.seat },
    svg("path", { class: "aero-route-edge", d }),
    svg("path", { class: "aero-route-line", d }),
    svg("g", { transform: halfway }, svg("circle", { class: "aero-pad", r: 1 }), silhouette(plane.seat, "aero-ghost")),
    svg("path", { class: "aero-hit", d: BURST, transform: placing(from, 10, 1.3) }),
  );
}
