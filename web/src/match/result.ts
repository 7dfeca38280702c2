import type { Match } from "../api/types";
import { type ButtonSpec, button, linkButton } from "../core/buttons";
import { type Child, html } from "../core/dom";
import { icon } from "../core/icons";
import { t } from "../core/text";
import { scoreText } from "../games/index";
import { fullName, isOnlySeat, playerName, winnersText } from "../games/names";
import { nextStep, unaidedNote } from "../ladder/next-step";
import { seatEmblem } from "../people/seats";
import type { Context } from "./context";
import { openDiceReport } from "./dice-report";
import { ratingChange } from "./ratings";
import { resultReason, whyOut } from "./result-reason";

export function resultTitle(match: Pick<Match, "id" | "game" | "players" | "you" | "result">): string {
  const { winners = [], reason } = match.result ?? {};
  if (reason === "abandoned" || (reason === "absent" && winners.length === 0)) return t("result.abandoned");
  if (winners.some((seat) => isOnlySeat(match, seat))) return t("result.youWin");
  return winnersText(winners.map((seat) => playerName(match, seat)));
}

export function rematchButton({ feed, act }: Context, look: ButtonSpec["look"] | false = "primary"): Child {
  const { rematch, you, tournament } = feed.match;
  const spec = { action: "rematch", icon: "again", look: look || undefined } as const;
  if (rematch) return linkButton({ ...spec, label: t("result.toRematch") }, `/m/${rematch}`);
  return (
    you.length > 0 && !tournament && button({ ...spec, label: t("result.rematch") }, () => act({ action: "rematch" }))
  );
}

export function resultCard(context: Context, correctDie: () => void, dismiss: () => void): HTMLElement {
  const { game, feed } = context;
  const { match } = feed;
  const winners = match.result?.winners ?? [];
  const places = game.places?.(match) ?? [];
  const resigned = (seat: string): number => Number(match.players[seat]?.resigned ?? false);
  const progress = (seat: string): number => game.score(match, seat).progress ?? 0;
  const byScore = match.seats.toSorted(
    (a, b) => (match.score[b] ?? 0) - (match.score[a] ?? 0) || progress(b) - progress(a),
  );
  const ranked = new Set([...byScore.filter((seat) => winners.includes(seat)), ...places, ...byScore]);
  const awarded = (match.tournament && match.facts?.places) || {};
  // Those who went out are listed as the rating counts them, the earliest last.
  const rank = (seat: string): number => awarded[seat] ?? resigned(seat) * (match.facts?.places?.[seat] ?? 1);
  const order = [...ranked].sort((a, b) => rank(a) - rank(b));
  const row = (seat: string): HTMLElement =>
    html(
      "li",
      { "data-seat": seat, class: winners.includes(seat) && "winner" },
      seatEmblem(match, seat),
      html(
        "span",
        { class: "who" },
        html("bdi", {}, fullName(match, seat)),
        (places.includes(seat) || (seat in awarded && match.seats.length > 2)) &&
          !resigned(seat) &&
          html("small", {}, t("result.place", { place: awarded[seat] ?? order.indexOf(seat) + 1 })),
        resigned(seat) > 0 && html("small", {}, whyOut(match.players[seat])),
      ),
      html("strong", {}, scoreText(game, match, seat)),
    );
  const reason = resultReason(match);
  const next = nextStep(context);
  return html(
    "section",
    { class: "card result", "data-winners": winners.join("+") },
    button({ action: "dismiss", label: t("result.seeBoard"), icon: "close", look: "round" }, dismiss),
    html("span", { class: "medal" }, icon(winners.length > 0 ? "trophy" : "equal")),
    html("h2", {}, resultTitle(match)),
    reason && html("p", {}, reason),
    !match.started && winners.length > 0 && html("p", { class: "hint", "data-unplayed": true }, t("history.unplayed")),
    unaidedNote(match),
    html("ol", {}, ...order.map(row)),
    ratingChange(context),
    html(
      "div",
      { class: "buttons" },
      next,
      next?.dataset.action !== "rematch" && rematchButton(context, !next && "primary"),
      match.started &&
        linkButton({ action: "review", label: t("result.review"), icon: "chart" }, `/review/${match.id}`),
      match.can_take_back && button({ action: "correct-end", label: t("table.die.correct"), icon: "undo" }, correctDie),
      match.dice && button({ action: "dice", label: t("dice.title"), icon: "die" }, () => openDiceReport(context)),
    ),
  );
}
