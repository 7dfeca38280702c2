import "./history.css";
import { wordsFor } from "../../api/client";
import { loadHistories } from "../../api/lists";
import { planRemoval } from "../../api/removal";
import type { History, PastMatch } from "../../api/types";
import { addressOf } from "../../core/address";
import { button, linkButton } from "../../core/buttons";
import { type Child, fill, html } from "../../core/dom";
import { betweenTouches } from "../../core/stray-taps";
import { dateOf, t } from "../../core/text";
import { toast } from "../../core/toasts";
import { fullName, gameName, playerName, winnersText } from "../../games/names";
import { unaidedMark } from "../../ladder/mark";
import { noteWins } from "../../ladder/rungs";
import { recordButton } from "../../match/record-button";
import { withConsent } from "../../pages/consent";
import { titledFrame } from "../../pages/frame";
import { seatEmblem } from "../../people/seats";
import { whose } from "../../people/whose";
import { opponentTable } from "./opponents";

const PAGE_OF_MATCHES = 30;

export async function historyPage(signal: AbortSignal): Promise<HTMLElement> {
  const content = html("div", { class: "history-parts", tabindex: -1 });
  let listed = PAGE_OF_MATCHES;
  // The server's part may come late, and a row that is redrawn under a finger loses its tap.
  const redraw = betweenTouches(signal);
  const load = (): Promise<void> => loadHistories(signal, (...parts) => redraw(() => show(...parts)));
  const show = (histories: History[], partial: boolean): void => {
    const note = partial && html("p", { class: "hint", "data-partial": true }, t("device.partial"));
    const unique = new Map(histories.flatMap(({ matches }) => matches).map((match) => [match.id, match]));
    const matches = [...unique.values()].sort((a, b) => Date.parse(b.ended) - Date.parse(a.ended));
    noteWins(matches);
    if (matches.length === 0) {
      fill(content, note, nothingYet());
      return;
    }
    const rows = (from: number): HTMLElement[] => matches.slice(from, listed).map((match) => row(match, remove));
    const list = html("ul", { class: "past-matches" }, ...rows(0));
    const more = button({ action: "more", label: t("history.more") }, () => {
      listed += PAGE_OF_MATCHES;
      const added = rows(list.childElementCount);
      list.append(...added);
      added[0]?.querySelector("a")?.focus();
      more.hidden = listed >= matches.length;
    });
    more.hidden = listed >= matches.length;
    fill(
      content,
      note,
      opponentTable(histories),
      html("section", {}, html("h2", {}, t("history.matches")), list, more),
    );
  };
  const remove = async (match: PastMatch): Promise<void> => {
    const question = (): string => t("history.delete.question");
    if (!(await withConsent(question, { label: t("history.delete"), icon: "bin" }, () => planRemoval(match.id))))
      return;
    await load().catch((error) => toast(wordsFor(error)));
    content.focus({ preventScroll: true });
  };
  await load();
  const unplayed = html("p", { class: "hint" }, t("history.unplayed"));
  const upload = linkButton({ action: "upload", label: t("review.upload"), icon: "upload" }, "/review");
  return titledFrame("history", t("history.title"), whose(), content, unplayed, upload);
}

function nothingYet(): HTMLElement {
  const play = linkButton({ action: "front", label: t("front.play"), icon: "play", look: "primary" }, "/");
  return html("div", { class: "message" }, html("section", { class: "card" }, html("p", {}, t("history.empty")), play));
}

/** On a shared device "won" would not say who. */
function outcomeOf(match: PastMatch): { text: string; kind?: "won" | "lost" } {
  const { winners, reason } = match.result;
  const [own, other] = match.you;
  if (winners.length === 0)
    return { text: reason === "abandoned" ? t("result.abandoned") : t("history.outcome.drawn") };
  if (own && !other) {
    const kind = winners.includes(own) ? "won" : "lost";
    return { text: t(`history.outcome.${kind}`), kind };
  }
  return { text: winnersText(winners.map((seat) => playerName(match, seat))) };
}

/** What the score does not tell. */
function remarksOn({ result: { reason }, facts }: PastMatch): string[] {
  const early = (reason === "timeout" || reason === "resigned") && t(`history.by.${reason}`);
  return [early, facts?.rated && t("terms.rated.on")].filter((words) => typeof words === "string");
}

function row(match: PastMatch, remove: (match: PastMatch) => Promise<void>): HTMLElement {
  const { id, game, seats, score, ended } = match;
  const { text, kind } = outcomeOf(match);
  const remarks = remarksOn(match);
  const side = (seat: string): Child =>
    html(
      "span",
      {},
      seatEmblem(match, seat),
      html("bdi", {}, fullName(match, seat)),
      html("b", {}, String(score[seat] ?? 0)),
    );
  return html(
    "li",
    { class: "card", "data-match": id, "data-outcome": kind },
    html(
      "a",
      { class: "past-about", href: addressOf(`/m/${id}`) },
      html("strong", {}, text),
      match.unaided && unaidedMark(),
      html("small", {}, gameName(game), " · ", html("time", { datetime: ended }, dateOf(ended))),
      html("span", { class: "past-sides" }, ...seats.map(side)),
      remarks.length > 0 && html("small", { "data-remarks": true }, remarks.join(" · ")),
      match.uncounted &&
        html("small", { "data-uncounted": match.uncounted }, t(`history.uncounted.${match.uncounted}`)),
    ),
    html(
      "div",
      { class: "past-tools" },
      linkButton({ action: "review", label: t("review.title"), icon: "chart" }, `/review/${id}`),
      recordButton(match, "round"),
      button({ action: "delete", label: t("history.delete"), icon: "bin", look: "round" }, () => remove(match)),
    ),
  );
}
