import { svg } from "../../../core/dom";
import type { Point } from "../../pointer";
import type { Pawn } from "../position";
import type { Side } from "../wire";
import { disc, group, shape } from "./shapes";

// Each figure is drawn around the origin, about one field wide.

const SHIRT = "M-5-15Q0-10 5-15L12-13 19-4 13 1 10-2.5V15Q0 17-10 15V-2.5L-13 1-19-4-12-13Z";
const KEEPER_SHIRT = "M-4-9Q0-5 4-9L10-8 12-13 19-11 16-1 10 2V15Q0 17-10 15V2L-16-1-19-11-12-13-10-8Z";
const GLOVE = "M11.5-11 8-16Q8-19 11-17V-21Q12-24 14-22Q16-25 18-22Q21-23 21.5-20L20-10Z";
const NUMBER_ONE = "M-2.5 0 1-2.5V7";

/** Home wears a hoop and away stripes, so that colour is never the only difference. */
const PATTERNS: Record<Side, { outfield: string; keeper: string }> = {
  home: { outfield: "M-10-1.5H10V4.5H-10Z", keeper: "M-10 10H10V13H-10Z" },
  away: { outfield: "M-6.5-13.5h3.5V15.5h-3.5ZM3-13.5h3.5V15.5H3Z", keeper: "M-8-8h2V15h-2ZM6-8h2V15H6Z" },
};

const BALL_RADIUS = 10.5;
const PENTAGON = "M0-3.8 3.6-1.2 2.2 3.1H-2.2L-3.6-1.2Z";
const RIM_PATCH = "M0-3.8V-8.2M0-8.2-2.6-10Q0-10.7 2.6-10Z";

/** The ball lies at a pawn's foot, where neither hides the other. */
export function atFoot(pawn: Point): Point {
  return { x: pawn.x + 10, y: pawn.y + 10 };
}

export function drawShirt({ side, keeper }: Omit<Pawn, "field">): SVGGElement {
  const outline = keeper ? KEEPER_SHIRT : SHIRT;
  const gloves = [1, -1].map((hand) => svg("path", { class: "fb-glove", d: GLOVE, transform: `scale(${hand} 1)` }));
  return group(
    `figure fb-${side}`,
    shape("shirt-shadow", outline),
    shape("shirt", outline),
    shape("pattern", PATTERNS[side][keeper ? "keeper" : "outfield"]),
    ...(keeper ? [shape("number", NUMBER_ONE), ...gloves] : []),
  );
}

export function drawBall(): SVGGElement {
  const patches = [0, 72, 144, 216, 288].map((angle) => svg("path", { d: RIM_PATCH, transform: `rotate(${angle})` }));
  return group(
    "ball",
    disc("ball-shadow", BALL_RADIUS),
    disc("leather", BALL_RADIUS),
    group("patches", svg("path", { d: PENTAGON }), ...patches),
  );
}
