import "./ladder.css";
import { loadHistories } from "../api/lists";
import { fill, html } from "../core/dom";
import { icon } from "../core/icons";
import { navigate } from "../core/navigation";
import { t } from "../core/text";
import type { Game } from "../games/contract";
import { BOT_LEVELS, botTitle } from "../games/names";
import { recallPlan, rememberPlan, seatingWith } from "../pages/plan";
import { botFace } from "./faces";
import { noteWins, rungOf } from "./rungs";

/** The current profile's five rungs in a game. Each leads to the set-up of a match against its bot. */
export function ladder(game: Game, signal: AbortSignal): HTMLElement {
  const list = html("ol", { class: "rungs" });
  let shown = "";
  const draw = (): void => {
    const rungs = BOT_LEVELS.map((level) => rungOf(game.name, level)).join();
    if (rungs !== shown) fill(list, ...BOT_LEVELS.map((level) => html("li", {}, rung(game, level))));
    shown = rungs;
  };
  draw();
  // Without the history, the rungs that the profile has are still true.
  loadHistories(signal, (histories) => {
    if (signal.aborted) return;
    noteWins(histories.flatMap(({ matches }) => matches));
    draw();
  }).catch(() => {});
  return html(
    "section",
    { class: "card ladder" },
    html("h2", {}, t("ladder.title")),
    html("p", { class: "hint" }, t("ladder.hint")),
    list,
  );
}

function rung(game: Game, level: number): HTMLElement {
  const state = rungOf(game.name, level);
  const play = (): void => {
    const plan = recallPlan(game);
    plan.mode = "bot";
    plan.seating.bot = seatingWith(game, `bot:${level}`);
    rememberPlan(game, plan);
    navigate(`/new/${game.name}`);
  };
  return html(
    "button",
    { type: "button", class: "button plain", "data-level": level, "data-rung": state, onclick: play },
    botFace(game.name, level),
    html(
      "span",
      { class: "who" },
      html("strong", {}, botTitle(game.name, level)),
      html("small", {}, t(`ladder.rung.${state}`)),
    ),
    icon(({ none: "play", beaten: "check", unaided: "star" } as const)[state]),
  );
}
