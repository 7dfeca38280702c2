import { type Attributes, setAttributes } from "../../../core/dom";
import { drawShirt } from "../art/figures";
import { drawCross, drawRing, drawStar } from "../art/marks";
import { disc, group, placed, shape } from "../art/shapes";
import type { Pawn } from "../position";
import { pathThrough } from "../view";
import { endOf, type Kick, type Side } from "../wire";
import type { Stage } from "./stage";

// The marks that say what can be tapped.

function cue(stage: Stage, field: string, mark: SVGElement, data: Attributes = {}): SVGGElement {
  const element = placed(stage.view.at(field), mark);
  setAttributes(element, data);
  return element;
}

/** Rings a pawn: `ready` can be chosen, `chosen` has been, `kicker` has the ball, `receiver` can be kicked to. */
export function pawnCue(stage: Stage, field: string, look: "ready" | "chosen" | "kicker" | "receiver"): SVGGElement {
  return cue(stage, field, drawRing(look), { "data-cue": look });
}

/** A field for a pawn to run to or line up on. */
export function footCue(stage: Stage, field: string, side: Side, purpose: "run" | "place"): SVGGElement {
  const mark = field === stage.pieces.position.ball ? drawRing("kicker") : disc(`foothold fb-${side}`, 8);
  return cue(stage, field, mark, { "data-target": purpose, "data-field": field });
}

/** `showsBounces` gives a kick off the boards a mark of its own. */
export function kickCue(stage: Stage, kick: Kick, showsBounces: boolean): SVGGElement {
  const field = endOf(kick.route);
  return cue(stage, field, kickMark(kick, showsBounces), {
    "data-target": "kick",
    "data-field": field,
    "data-goal": kick.goal,
    "data-own-goal": kick.own_goal,
  });
}

function kickMark(kick: Kick, showsBounces: boolean): SVGElement {
  if (kick.goal) return drawStar();
  if (kick.own_goal) return drawCross();
  if (kick.outcome) return drawRing("receiver");
  return showsBounces && !isStraight(kick) ? disc("landing fb-banked", 6.5) : disc("landing", 7.5);
}

/** A field of the boards at which the ball can bounce next. */
export function bounceCue(stage: Stage, field: string): SVGGElement {
  return cue(stage, field, shape("cushion", "M0-12 12 0 0 12-12 0Z"), { "data-target": "bounce", "data-field": field });
}

/** With two bounces the ball reaches most of the pitch, so rays pick out the straight kicks. */
export function kickRays(stage: Stage, kicks: Kick[]): SVGPathElement {
  const rays = kicks.filter(isStraight).map((kick) => pathThrough(kick.route.map((field) => stage.view.at(field))));
  return shape("rays", rays.join(""));
}

/** A faint pawn, where one has been or would be. */
export function ghost(stage: Stage, pawn: Pawn, field: string): SVGGElement {
  return cue(stage, field, group("ghost", drawShirt(pawn)));
}

const isStraight = (kick: Kick): boolean => kick.route.length === 2;
