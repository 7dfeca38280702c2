import type { Standing } from "../../api/types";
import { setAttributes } from "../../core/dom";
import { dieFace } from "../die-art";
import type { Example } from "./examples";
import { placing } from "./geometry";
import { readPosition, rollOf } from "./model";
import { drawPlan } from "./plan";
import { Stage } from "./stage";

const INVITING = "b,b,7,41/b,0,12,53/b,b,4,22/b,b,15,35/blue";

function still(position: string): Stage {
  const stage = new Stage("blue", readPosition(position));
  setAttributes(stage.element, { "aria-hidden": "true" });
  return stage;
}

export function picture(match?: Standing): SVGSVGElement {
  return still(match?.position ?? INVITING).element;
}

/** Draws an example just as the board would show its moves before they are made. */
export function diagram({ position, choices, crop }: Example): SVGSVGElement {
  const stage = still(position);
  const { element, layout, fleet } = stage;
  stage.showPlans(
    choices.flatMap((choice) => {
      const [plane] = fleet.at({ seat: "blue", step: choice.detail.from });
      return plane ? [drawPlan(layout, plane, choice)] : [];
    }),
  );
  if (!crop) return element;
  const roll = rollOf(choices[0]?.move ?? "");
  if (roll) stage.effects.append(dieFace(roll, placing(crop.die, -8, 0.7)));
  setAttributes(element, { viewBox: crop.viewBox });
  return element;
}
