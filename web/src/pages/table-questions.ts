import { chips, question } from "../core/choices";
import { type Child, html } from "../core/dom";
import { prefer, preferences } from "../core/preferences";
import { t } from "../core/text";
import type { Game } from "../games/contract";
import { seatName } from "../games/names";
import { roomToFace } from "../match/facing";
import { allowsRealDice, isPerson, type Plan } from "./plan";

export type Editing = (edit: (value: string) => unknown) => (value: string) => void;

/** Asks for the aids of a person's seat, if the game has a choice of them. */
export function aidsQuestion(game: Game, plan: Plan, seat: string, who: string | undefined, editing: Editing): Child {
  if (!game.aids || !isPerson(who)) return undefined;
  const [choices, chosen] = [game.aids(), plan.aids[seat] ?? "all"];
  const choose = editing((value) => Object.assign(plan.aids, { [seat]: value }));
  return html(
    "div",
    { class: "seat-aids", role: "radiogroup", "aria-label": t("setup.aids", { seat: seatName(game.name, seat) }) },
    chips({ name: `aids-${seat}`, choices, chosen, choose }),
    html("p", { class: "hint" }, choices.find(({ value }) => value === chosen)?.hint),
  );
}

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
