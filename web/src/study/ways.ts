import "./ways.css";
import { addressOf } from "../core/address";
import { type Child, html } from "../core/dom";
import { type IconName, icon } from "../core/icons";
import { t } from "../core/text";
import type { Game } from "../games/contract";
import { games } from "../games/index";
import { seriesOf } from "../games/lesson";
import { gameName } from "../games/names";
import { progressIn } from "./progress";

function tile(path: string, sign: IconName, picture: Child, title: string, detail: string): HTMLElement {
  return html(
    "a",
    { class: "card", href: addressOf(path) },
    html(
      "span",
      { class: "tile-picture", "aria-hidden": "true" },
      picture,
      html("span", { class: "tile-sign" }, icon(sign)),
    ),
    html("span", { class: "tile-words" }, html("strong", {}, title), html("small", {}, detail)),
  );
}

function gameTiles(game: Game): HTMLElement[] {
  const lessons = game.lessons();
  const progress = progressIn("lessons", game.name);
  const done = lessons.filter(({ id }) => progress[id]).length;
  const name = gameName(game.name);
  const learnt = done > 0 ? t("ways.learnt", { title: t("learn.title"), done, all: lessons.length }) : t("learn.title");
  const rules = seriesOf(lessons, undefined);
  const tricky = rules[Math.floor((rules.length - 1) / 2)];
  return [
    tile(`/learn/${game.name}`, "bulb", lessons[0]?.picture(), learnt, name),
    tile(`/puzzles/${game.name}/daily`, "puzzle", tricky?.picture(), t("puzzles.daily"), name),
  ];
}

/** The front page's ways to the study pages. They need no request, so they never hold that page up. */
export function studyWays(): HTMLElement {
  return html(
    "nav",
    { class: "study-ways", "aria-label": t("ways.title") },
    ...Object.values(games).flatMap(gameTiles),
    tile("/history", "clock", undefined, t("history.title"), t("ways.history")),
    tile("/review", "chart", undefined, t("review.upload"), t("ways.review")),
  );
}
