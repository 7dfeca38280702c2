import { question } from "../core/choices";
import type { Child } from "../core/dom";
import { prefer, preferences } from "../core/preferences";
import { t } from "../core/text";
import type { Game } from "../games/contract";
import { roomToFace } from "../match/facing";
import { allowsRealDice, type Plan } from "./plan";

type Editing = (edit: (value: string) => unknown) => (value: string) => void;

/** What the new-match page asks of people who sit at one device. */
export function tableQuestions(game: Game, plan: Plan, players: Record<string, string>, editing: Editing): Child[] {
  const kinds = Object.values(players);
  const shared = !kinds.includes("open") && kinds.filter((who) => who === "me").length > 1;
  return [
    allowsRealDice(game, players) &&
      question({
        name: "die",
        label: t("table.die"),
        hint: t("table.die.hint"),
        choices: (["screen", "real"] as const).map((value) => ({ value, label: t(`table.die.${value}`) })),
        chosen: plan.realDice ? "real" : "screen",
        choose: editing((value) => Object.assign(plan, { realDice: value === "real" })),
      }),
    shared &&
      roomToFace.matches &&
      question({
        name: "seating",
        label: t("table.seating"),
        hint: t("table.seating.hint"),
        choices: (["beside", "round"] as const).map((value) => ({ value, label: t(`table.seating.${value}`) })),
        chosen: preferences.facing ? "round" : "beside",
        choose: editing((value) => prefer({ facing: value === "round" })),
      }),
  ];
}
