import type { History, Opponent } from "../../api/types";
import { type Child, html } from "../../core/dom";
import { icon } from "../../core/icons";
import { t } from "../../core/text";
import { gameName, levelName } from "../../games/names";

const RESULTS = ["won", "drawn", "lost"] as const;

/** A bot is the same whichever token met it. People may share a name, so they are left apart. */
function merged(histories: History[]): Opponent[] {
  const known = new Map<unknown, Opponent>();
  for (const opponent of histories.flatMap(({ opponents }) => opponents)) {
    const key = opponent.player.kind === "bot" ? `${opponent.game} ${opponent.player.level}` : opponent;
    const earlier = known.get(key);
    if (earlier) for (const result of RESULTS) earlier[result] += opponent[result];
    else known.set(key, { ...opponent });
  }
  return [...known.values()];
}

function row(opponent: Opponent): HTMLElement {
  const { kind, name, level = 0 } = opponent.player;
  const who = kind === "bot" ? t("bot.choice", { level: levelName(level) }) : name || t("history.unnamed");
  const about = html("span", { class: "who" }, html("bdi", {}, who), html("small", {}, gameName(opponent.game)));
  return html(
    "tr",
    {},
    html("th", { scope: "row" }, html("div", {}, icon(kind === "bot" ? "bot" : "person"), about)),
    ...RESULTS.map((result) => html("td", { "data-total": result }, String(opponent[result]))),
  );
}

export function opponentTable(histories: History[]): Child {
  const opponents = merged(histories);
  if (opponents.length === 0) return undefined;
  const headings = [t("history.opponent"), ...RESULTS.map((result) => t(`history.${result}`))];
  const table = html(
    "table",
    { class: "totals" },
    html("thead", {}, html("tr", {}, ...headings.map((heading) => html("th", { scope: "col" }, heading)))),
    html("tbody", {}, ...opponents.map(row)),
  );
  return html("section", {}, html("h2", {}, t("history.opponents")), html("div", { class: "card opponents" }, table));
}
