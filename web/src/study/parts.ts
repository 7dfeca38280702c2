import "./parts.css";
import "./toolbar.css";
import "./totals.css";
import type { GameName } from "../api/types";
import { addressOf } from "../core/address";
import { html } from "../core/dom";
import { icon } from "../core/icons";
import { t } from "../core/text";
import { emblemOf, games } from "../games/index";
import { gameName } from "../games/names";

/** Leads to the same page of each game. */
export function gameTabs(section: "learn" | "puzzles" | "progress", shown: GameName): HTMLElement {
  const tabs = Object.values(games).map(({ name, usualSeats }) =>
    html(
      "a",
      { href: addressOf(`/${section}/${name}`), "aria-current": name === shown && "page" },
      emblemOf(name, usualSeats[0] ?? ""),
      gameName(name),
    ),
  );
  return html("nav", { class: "game-tabs", "aria-label": t("study.games") }, ...tabs);
}

export function tally(done: number, all: number): HTMLElement {
  const text = t("study.tally", { done, all });
  return html("p", { class: "tally" }, html("progress", { value: done, max: all, "aria-label": text }), text);
}

export function doneMark(): HTMLElement {
  return html("span", { class: "done-mark", role: "img", "aria-label": t("study.done") }, icon("check"));
}
