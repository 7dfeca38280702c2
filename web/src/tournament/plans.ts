// A tournament's formats in plain words.

import { server } from "../api/server";
import { html } from "../core/dom";
import { t } from "../core/text";
import { optionsOf } from "../match/terms";
import { DAY, spanText } from "../match/time-spans";
import type { Plan, Request } from "./wire.gen";

export function lengthText({ pace }: Request, plan: Plan): string {
  const whole = pace === "days" ? Math.ceil((plan.minutes * 60) / DAY) * DAY : plan.minutes * 60;
  const round = pace === "days" ? plan.round_seconds : Math.round(plan.round_seconds / 60) * 60;
  return t("desk.plan.length", { rounds: plan.rounds, round: spanText(round), whole: spanText(whole) });
}

/** A match's length, such as the goals or planes that it is played to. */
function matchText({ game }: Request, { options }: Plan): string {
  return optionsOf({ game, options, seats: server.games[game].seats }).usual.filter(Boolean).join(" · ");
}

/** The first plan is the one that is offered. */
export function planChoice(
  request: Request,
  plans: Plan[],
  chosen: Plan["format"] | undefined,
  choose: (format: Plan["format"]) => void,
): HTMLElement {
  const option = (plan: Plan, i: number): HTMLElement =>
    html(
      "label",
      { class: "chip plan" },
      html("input", {
        type: "radio",
        name: "format",
        value: plan.format,
        checked: plan.format === chosen,
        onchange: () => choose(plan.format),
      }),
      html(
        "strong",
        {},
        t(`desk.plan.${plan.format}`),
        " ",
        i === 0 && plan.fits && plans.length > 1 && html("em", {}, t("desk.plan.best")),
      ),
      html("span", {}, t(`desk.plan.${plan.format}.detail`)),
      html("span", {}, lengthText(request, plan)),
      html("small", {}, t("desk.plan.match", { length: matchText(request, plan) })),
      !plan.fits && html("span", { class: "fault" }, t("desk.plan.tooLong")),
    );
  return html("fieldset", { class: "question" }, html("legend", {}, t("desk.plan")), ...plans.map(option));
}
