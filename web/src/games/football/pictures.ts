import type { Setup, Standing } from "../../api/types";
import { svg } from "../../core/dom";
import { drawShirt } from "./art/figures";
import { drawRoute } from "./art/marks";
import { drawStill } from "./art/still";
import { builtInPitch, pitchOf } from "./built-in";
import { withBothSides } from "./editor/formation";
import type { Pitch } from "./pitch";
import { parsePosition } from "./position";
import { View } from "./view";
import type { Side } from "./wire";

/** Home is about to score off the boards. */
const INVITATION = { position: "e2,d4,d6,f7,g4/f10,c8,e8,g6,g9/d4/home", shot: ["d4", "a7", "e11"] };

export function picture(match?: Setup & Standing): SVGSVGElement {
  if (match) {
    const pitch = pitchOf(match);
    return drawStill(new View(pitch, "touchline"), { position: withBothSides(pitch, parsePosition(match.position)) });
  }
  const view = new View(builtInPitch("junior"), "touchline");
  return drawStill(view, {
    position: parsePosition(INVITATION.position),
    marks: [drawRoute(view, INVITATION.shot, "kick", "plan")],
  });
}

export function pitchPicture(pitch: Pitch): SVGSVGElement {
  const picture = drawStill(new View(pitch, "touchline"), {});
  picture.classList.add("fb-plan-of-pitch");
  return picture;
}

export function emblem(seat: string): SVGSVGElement {
  return svg(
    "svg",
    { viewBox: "-22 -21 44 44", "aria-hidden": "true" },
    drawShirt({ side: seat as Side, keeper: false }),
  );
}
