import "./parts.css";
import "./tools.css";
import type { GameName } from "../api/types";
import { html } from "../core/dom";
import { icon } from "../core/icons";
import { t } from "../core/text";
import { games } from "../games/index";
import { gameName } from "../games/names";

/** Leads to the same page of each game. */
export function gameTabs(section: "learn" | "puzzles", shown: GameName): HTMLElement {
  const tabs = Object.values(games).map(({ name, emblem, usualSeats }) =>
    html(
      "a",
      { href: `/${section}/${name}`, "aria-current": name === shown && "page" },
      html("span", { class: "emblem" }, emblem(usualSeats[0] ?? "")),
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

export function emblemOf(game: GameName, seat: string): HTMLElement {
  return html("span", { class: "emblem" }, games[game].emblem(seat));
}
