import { sayInstead } from "../../access/voice";
import type { Keys } from "../keyboard";
import type { Choice } from "./model";
import type { Picker } from "./picker";
import type { Plan } from "./plan";
import type { Plane } from "./plane";
import { tellChoice } from "./speech/moves";

/** The arrows and the digits show one of the numbered choices, which Enter then plays. */
export function choiceKeys(
  picker: Picker,
  moves: Choice[],
  choose: (plane: Plane | undefined) => void,
  play: (plan: Plan) => void,
): Keys {
  const point = (index: number): void => {
    const choice = moves[index];
    if (!choice) return;
    choose(picker.movable.find(({ step }) => step === choice.detail.from));
    picker.aim(picker.plans.find((plan) => plan.choice === choice));
    sayInstead(tellChoice(choice, index));
  };
  const step = (way: 1 | -1) => (): void =>
    point(picker.aimed ? (moves.indexOf(picker.aimed.choice) + way + moves.length) % moves.length : 0);
  return {
    ...Object.fromEntries(moves.map((_, index) => [index + 1, () => point(index)])),
    ArrowRight: step(1),
    ArrowDown: step(1),
    ArrowLeft: step(-1),
    ArrowUp: step(-1),
    Enter: () => {
      const plan = picker.aimed ?? (moves.length === 1 ? picker.plans[0] : undefined);
      if (plan) play(plan);
      else point(0);
    },
    Escape: () => {
      choose(undefined);
      picker.aim(undefined);
    },
  };
}
