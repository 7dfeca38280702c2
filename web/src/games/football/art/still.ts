import { svg } from "../../../core/dom";
import { type Position, pawnOn } from "../position";
import { type Box, type View, viewBox } from "../view";
import { atFoot, drawBall, drawShirt } from "./figures";
import { drawGround } from "./ground";
import { placed } from "./shapes";

export interface Still {
  position?: Position;
  /** Drawn on the grass, under the pieces. */
  marks?: (SVGElement | undefined)[];
  /** Drawn over the pieces. */
  notes?: SVGElement[];
  crop?: Box;
}

/** Draws a pitch that nobody plays on. */
export function drawStill(view: View, { position, marks = [], notes = [], crop = view.box }: Still): SVGSVGElement {
  // The inner picture clips at the crop whatever shape the page gives the outer one.
  const inner = svg(
    "svg",
    { ...crop, viewBox: viewBox(crop) },
    drawGround(view),
    ...marks,
    ...(position ? drawPieces(view, position) : []),
    ...notes,
  );
  return svg("svg", { class: "fb-picture", viewBox: viewBox(crop), "aria-hidden": "true" }, svg("g", {}, inner));
}

function drawPieces(view: View, position: Position): SVGGElement[] {
  const ball = view.at(position.ball);
  return [
    ...position.pawns.map((pawn) => placed(view.at(pawn.field), drawShirt(pawn))),
    placed(pawnOn(position, position.ball) ? atFoot(ball) : ball, drawBall()),
  ];
}
