import type { History, Opponent } from "../../api/types";
import { type Child, html } from "../../core/dom";
import { icon } from "../../core/icons";
import { isolate, t } from "../../core/text";
import { botTitle, gameName, outsideBotName } from "../../games/names";
import { currentProfile } from "../../people/profiles";
import { faceOf } from "../../people/seats";

const RESULTS = ["won", "drawn", "lost"] as const;

/** Where seats were given to no profile, only its name tells which results are the current one's. */
function fromOwnSide(opponent: Opponent): Opponent {
  const { name } = currentProfile();
  const { as, here, player, won, lost } = opponent;
  if (as === name) return { ...opponent, as: undefined };
  if (!as || !here || !name || player.name !== name) return opponent;
  return { ...opponent, as: undefined, player: { kind: "person", name: as }, won: lost, lost: won };
}

/** A bot, or somebody at this device, is the same whichever token met them. Strangers may share a name, so they are left apart. */
function merged(histories: History[]): Opponent[] {
  const known = new Map<unknown, Opponent>();
  for (const opponent of histories.flatMap(({ opponents }) => opponents).map(fromOwnSide)) {
    const { game, as, here, player } = opponent;
    const key =
      here || player.kind === "bot" ? JSON.stringify([game, as, player.level, player.name, player.picture]) : opponent;
    const earlier = known.get(key);
    if (earlier) for (const result of RESULTS) earlier[result] += opponent[result];
    else known.set(key, { ...opponent });
  }
  return [...known.values()];
}

function row(opponent: Opponent): HTMLElement {
  const { game, as, player } = opponent;
  const named = player.outside ? outsideBotName(player.name) : isolate(player.name ?? "") || t("history.unnamed");
  const other = player.kind === "bot" ? botTitle(game, player.level ?? 0) : named;
  const who = as ? t("history.pair", { name: isolate(as), other }) : other;
  const about = html("span", { class: "who" }, html("bdi", {}, who), html("small", {}, gameName(game)));
  return html(
    "tr",
    {},
    html("th", { scope: "row" }, html("div", {}, faceOf(game, player) ?? icon("person"), about)),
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
