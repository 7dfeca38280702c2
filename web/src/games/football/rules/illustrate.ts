import { svg } from "../../../core/dom";
import { between } from "../../pointer";
import { drawCross, drawRoute, drawStar, type Tone } from "../art/marks";
import { disc, group, placed } from "../art/shapes";
import { drawStill } from "../art/still";
import { builtInPitch } from "../built-in";
import { parsePosition, pawnOn } from "../position";
import { type Box, STEP, View } from "../view";
import { endOf } from "../wire";
import type { Diagram } from "./diagrams";

const fieldsIn = (text: string): string[] => text.split(" ");

export function illustrate(diagram: Diagram): SVGSVGElement {
  const view = new View(builtInPitch(diagram.pitch ?? "junior"), "home");
  const position = parsePosition(diagram.position);
  const { places, goal, runs, kicks, threats, forbiddenRuns = [], forbiddenKicks = [], labels = {} } = diagram;
  const arrows = (routes: string[] | undefined, what: "run" | "kick", tone: Tone): (SVGGElement | undefined)[] =>
    (routes ?? []).map((route) => drawRoute(view, fieldsIn(route), what, tone));
  const crossOut = (route: string[]): SVGGElement => {
    const end = view.at(endOf(route));
    // Short of a pawn, so as not to hide it.
    const at = pawnOn(position, endOf(route)) ? between(view.at(endOf(route.slice(0, -1))), end, 0.5) : end;
    return placed(at, drawCross());
  };

  return drawStill(view, {
    position,
    crop: cropTo(view, diagram.rows),
    marks: [
      ...(places ? fieldsIn(places) : []).map((field) => placed(view.at(field), disc("foothold fb-home", 8))),
      ...arrows(threats, "kick", "danger"),
      ...arrows(runs, "run", "plan"),
      ...arrows(kicks, "kick", "plan"),
      ...arrows(forbiddenRuns, "run", "danger"),
      ...arrows(forbiddenKicks, "kick", "danger"),
      goal ? placed(view.at(goal), drawStar()) : undefined,
    ],
    notes: [
      ...[...forbiddenRuns, ...forbiddenKicks].map(fieldsIn).map(crossOut),
      ...Object.entries(labels).map(([field, text]) => placed(view.at(field), drawPlate(text))),
    ],
  });
}

function drawPlate(text: string): SVGGElement {
  const width = 20 + 6 * text.length;
  return group("label", svg("rect", { x: -width / 2, y: -13, width, height: 26, rx: 13 }), svg("text", {}, text));
}

function cropTo(view: View, [first, last]: Diagram["rows"]): Box {
  const { box, pitch } = view;
  const top = last === pitch.rows ? box.y : view.at(`a${last}`).y - STEP * 0.55;
  const bottom = first === 1 ? box.y + box.height : view.at(`a${first}`).y + STEP * 0.55;
  return { ...box, y: top, height: bottom - top };
}
