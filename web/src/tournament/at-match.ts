// What a tournament adds to the page of one of its matches.

import "./at-match.css";
import { readNext } from "../access/aloud";
import { say } from "../access/voice";
import { sentences } from "../access/words";
import { linkButton } from "../core/buttons";
import { openDialog } from "../core/dialogs";
import { html, refiller } from "../core/dom";
import { shorten } from "../core/shorten";
import { t } from "../core/text";
import { toast } from "../core/toasts";
import { playerName } from "../games/names";
import { isInTurn } from "../match/context";
import { spanText } from "../match/time-spans";
import type { MatchView } from "../match/view";
import { seatEmblem } from "../people/seats";
import { clock } from "./clock";
import { roundName, tournamentName } from "./parts/names";
import type { Party } from "./party";
import { bellRule, stayAwake, timeToGo } from "./round";
import { situationOf } from "./situation";
import { usherOf } from "./usher";
import { verdictOn } from "./verdict";

/** In small letters, beside the round and its clock on a phone. */
const NAME_ROOM = 14;
const WARNING_SECONDS = 60;
/** For this long a shared device shows whose turn it has come to, and takes no tap on the board. */
const PASSING_MS = 1200;

export async function attendMatch(page: MatchView, id: string): Promise<void> {
  const { feed, signal } = page;
  const usher = await usherOf(id, signal);
  if (signal.aborted) return;
  stayAwake(usher.party.view, signal);
  const parts = new Additions(page, usher.party);
  page.afterDrawing((busy, card) => {
    usher.notice(feed, busy, signal);
    parts.addTo(card);
  });
  usher.party.watch(() => parts.draw(), signal);
  if (parts.sharer && isInTurn(feed.match)) parts.passOn(parts.sharer);
}

class Additions {
  private readonly strip = html("button", {
    type: "button",
    class: "round-strip",
    "data-action": "round",
    onclick: () => this.explain(),
  });
  private readonly note = html("div", { class: "round-note" });
  private readonly verdict = html("p", { class: "table-verdict", hidden: true });
  private readonly refillStrip = refiller(this.strip);
  private readonly refillNote = refiller(this.note);
  private readonly clock: HTMLElement;

  constructor(
    private readonly page: MatchView,
    private readonly party: Party,
  ) {
    this.clock = clock(party, page.signal);
    const home = page.element.querySelector("[data-action=home]");
    home?.parentElement?.append(this.strip);
    home?.replaceWith(this.wayBack("round"));
    const warning = setInterval(() => this.warn() && clearInterval(warning), 1000);
    page.signal.addEventListener("abort", () => clearInterval(warning));
  }

  /** The seat as which the page is open, if other entrants play at this device too. */
  get sharer(): string | undefined {
    const playing = this.party.members.filter(({ entrant }) => !entrant.exit);
    return playing.length > 1 ? this.page.feed.match.you[0] : undefined;
  }

  addTo(card: Element | null): void {
    this.draw();
    if (!card || card.contains(this.note)) return;
    card.querySelector(":scope > h2")?.after(this.verdict);
    const buttons = card.querySelector(":scope > .buttons");
    if (buttons) buttons.before(this.note);
    else card.append(this.note);
  }

  draw(): void {
    const { sharer, party } = this;
    const { view } = party;
    const { match } = this.page.feed;
    const round = match.tournament?.round ?? 0;
    this.refillStrip([view.status, view.paused, view.round, view.plan.rounds, sharer], () => [
      sharer && seatEmblem(match, sharer),
      html(
        "bdi",
        {},
        sharer ? playerName(match, sharer) : shorten(view.request.name || t("front.tournament"), NAME_ROOM),
      ),
      html("span", {}, roundName(view, round)),
      round === view.round && timeToGo(view, this.clock),
    ]);
    const called = view.request.pace !== "days" && view.status !== "over" && view.round < view.plan.rounds;
    const seated = party.members.filter(({ feed }) => feed.token === this.page.feed.token);
    const isOut = seated.some(({ entrant }) => situationOf(view, entrant).state === "knocked-out");
    const goesOn =
      !isOut &&
      party.members.some(({ entrant }) =>
        view.standings.some(({ entrants, out }) => !out && entrants.includes(entrant.id)),
      );
    const over = match.status === "over";
    this.refillNote([match.status, called && goesOn, isOut], () => [
      match.status === "waiting" && html("p", { class: "hint" }, sentences(t("entry.comeOrLose"), bellRule(view))),
      over && called && goesOn && html("p", { class: "hint" }, t("entry.willBeCalled")),
      over && isOut && match.you.length > 0 && html("p", {}, t("entry.state.knocked-out")),
      over && this.wayBack("primary"),
    ]);
    const { text = "", corrected = false } = verdictOn(match, seated[0]?.feed.view ?? view) ?? {};
    if (text === this.verdict.textContent) return;
    this.verdict.textContent = text;
    this.verdict.hidden = !text;
    this.verdict.toggleAttribute("data-corrected", corrected);
    if (text) say(text);
  }

  passOn(seat: string): void {
    const { match } = this.page.feed;
    const words = t("turn.named", { name: playerName(match, seat) });
    const cover = html("div", { class: "passing" }, seatEmblem(match, seat), html("strong", {}, words));
    this.page.element.append(cover);
    setTimeout(() => cover.remove(), PASSING_MS);
    say(words);
    readNext(words);
  }

  private wayBack(look: "round" | "primary"): HTMLElement {
    const spec = { action: `tournament-${look}`, label: t("entry.back"), icon: "trophy", look } as const;
    return linkButton(spec, `/t/${this.party.id}`);
  }

  /** Returns whether it has told of the last minute. It does so only as that begins. */
  private warn(): boolean {
    const left = this.party.secondsLeft();
    const due = this.page.feed.match.status === "playing" && left <= WARNING_SECONDS && left > WARNING_SECONDS - 3;
    if (due) {
      toast(t("entry.lastMinute"));
      readNext(t("entry.lastMinute"));
    }
    return due;
  }

  private explain(): void {
    const { view } = this.party;
    const { policy, tournament } = this.page.feed.match;
    const [turn, reserve] = [policy.turn_seconds, tournament?.wait_seconds];
    openDialog(
      tournamentName(view),
      html(
        "p",
        {},
        `${roundName(view, tournament?.round ?? 0)} · ${t("tables.table", { number: tournament?.table ?? 0 })}`,
      ),
      html("p", {}, bellRule(view)),
      turn && reserve ? html("p", {}, t("entry.turnTime", { turn: spanText(turn), reserve: spanText(reserve) })) : "",
      this.wayBack("primary"),
    );
  }
}
