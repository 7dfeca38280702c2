import "./rules.css";
import { linkButton } from "../core/buttons";
import { html } from "../core/dom";
import { t } from "../core/text";
import { books } from "../games/books";
import type { Game, Rule } from "../games/contract";
import { gameName } from "../games/names";
import { editorLink, titledFrame } from "./frame";

type Source = "printed" | "ruling";

export function rulesPage(game: Game): HTMLElement {
  const play = linkButton(
    { action: "play", label: t("front.play"), icon: "play", look: "primary" },
    `/new/${game.name}`,
  );
  return titledFrame(
    "rules",
    t("rules.title", { game: gameName(game.name) }),
    rulesText(game),
    linkButton({ action: "to-print", label: t("print.link"), icon: "printer" }, `/print/${game.name}`),
    ...game.options.map(editorLink),
    play,
  );
}

export function rulesText(game: Game): HTMLElement {
  const houseRules = game.options.filter(
    (group) => group.houseRule || group.choices(game.usualSeats).some((choice) => choice.houseRule),
  );
  return html(
    "div",
    { class: "rules-text" },
    html("p", { class: "lead" }, t(`${game.name}.goal`)),
    html(
      "div",
      { class: "legend" },
      withSourceLabel("printed", t("rules.printed.meaning")),
      withSourceLabel("ruling", t("rules.ruling.meaning")),
    ),
    ...books[game.name].rules().flatMap((section) => [html("h2", {}, section.title), ...section.rules.map(ruleCard)]),
    html("h2", {}, t("setup.houseRules")),
    html(
      "dl",
      { class: "card" },
      ...houseRules.flatMap((group) => [html("dt", {}, group.label), html("dd", {}, group.hint)]),
    ),
  );
}

function withSourceLabel(source: Source, text: string): HTMLElement {
  return html("p", { class: source }, html("span", { class: "source" }, t(`rules.${source}`)), " ", text);
}

function ruleCard({ number, title, printed, ruling, diagram }: Rule): HTMLElement {
  return html(
    "article",
    { class: "card rule", "data-rule": number },
    html(
      "div",
      {},
      html("h3", {}, html("span", { class: "number" }, String(number)), title),
      printed && withSourceLabel("printed", printed),
      ruling && withSourceLabel("ruling", ruling),
    ),
    diagram && html("figure", {}, diagram.picture, html("figcaption", {}, diagram.caption)),
  );
}
