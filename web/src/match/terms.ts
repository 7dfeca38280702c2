import "./terms.css";
import type { Listing, Match, Setup } from "../api/types";
import { html } from "../core/dom";
import { isolate, t } from "../core/text";
import type { OptionGroup } from "../games/contract";
import { games } from "../games/index";
import { gameName } from "../games/names";
import { optionOf } from "../games/options";
import { amountOf, unitOf, withAmount } from "../pages/amount";
import { timerText } from "./time-spans";

/** What everybody agrees to by sitting down. */
export function termsNote(match: Match): HTMLElement {
  const { usual, changed } = optionsOf(match);
  return html(
    "div",
    { class: "terms" },
    html("p", {}, html("strong", {}, gameName(match.game)), ...usual.map((words) => words && ` · ${words}`)),
    html("p", {}, policyWords(match).join(" · ")),
    match.policy.rated && html("p", { class: "rated" }, t("terms.rated.guest")),
    changed.length > 0 &&
      html(
        "details",
        {},
        html("summary", {}, t("setup.changed", { count: changed.length })),
        ...changed.map((group) =>
          html("p", {}, t("terms.rule", { rule: group.label, answer: answerIn(match, group) ?? "" })),
        ),
      ),
  );
}

/** The terms in a few words each, for a list. */
export function briefTerms(
  match: Setup & Pick<Listing, "pace" | "rated" | "turn_seconds">,
): (string | false | undefined)[] {
  const { usual, changed } = optionsOf(match);
  const { pace, rated, turn_seconds = 0 } = match;
  return [
    rated && t("terms.rated.on"),
    pace && t(`terms.pace.${pace}`),
    turn_seconds > 0 && timerText(turn_seconds),
    ...usual,
    changed.length > 0 && t("setup.changed", { count: changed.length }),
  ];
}

export function optionsOf(match: Setup): { usual: (string | undefined)[]; changed: OptionGroup[] } {
  const groups = games[match.game].options.filter((group) => group.id !== "first");
  return {
    usual: groups.filter(({ houseRule }) => !houseRule).map((group) => answerIn(match, group)),
    changed: groups.filter((group) => group.houseRule && isChanged(match, group)),
  };
}

function policyWords({ policy: { pace, turn_seconds, late, hints, rated } }: Match): string[] {
  const timer = turn_seconds && timerText(turn_seconds);
  return [
    pace && t(`terms.pace.${pace}`),
    timer && (late === "bot" ? t("terms.timer.thenBot", { timer }) : timer),
    !rated && t(hints ? "terms.hints.on" : "terms.hints.off"),
  ].filter((words) => typeof words === "string");
}

function isChanged({ options, seats }: Setup, group: OptionGroup): boolean {
  const [rulebook] = group.choices(seats);
  const value = optionOf(options, group.id);
  return rulebook !== undefined && value !== undefined && value !== amountOf(rulebook.value);
}

/** A value that the page does not offer, such as the host's own pitch, is given as it is spelt. */
function answerIn({ options, seats }: Setup, group: OptionGroup): string | undefined {
  const choices = group.choices(seats);
  for (const choice of choices) {
    const value = optionOf(options, unitOf(choice.value)) ?? "";
    if (choice.amount && Number(value) > 0) return withAmount(choice, value).label;
    if (value === amountOf(choice.value)) return choice.label;
  }
  return choices.length > 0 ? isolate(optionOf(options, group.id) ?? "") : undefined;
}
