import { changesPlay } from "../api/feed";
import type { MatchEvent, Spot } from "../api/types";
import { html, setAttributes } from "../core/dom";
import { listOf, lookUp, t } from "../core/text";
import type { Board, Offer } from "../games/contract";
import { gameName, playerName, turnText } from "../games/names";
import { type Context, isAsked, isInTurn } from "../match/context";
import type { Playback } from "../match/playback";
import { resultTitle } from "../match/result";
import { resultReason } from "../match/result-reason";
import { hoursLeft } from "../match/time-spans";
import type { Situation } from "./commands";
import { Console } from "./console";
import { focusOn } from "./focus";
import { tellGoal, tellPlay, tellScore } from "./telling";
import { say } from "./voice";
import { sentence, sentences } from "./words";

/** After a gap, no more rolls and moves than this are announced. */
const MAX_EVENTS_ANNOUNCED = 6;
const WARNING_MS = 10_000;

/** Announces a match as the board shows it, and takes its typed commands. */
export class Narrator {
  readonly console = new Console(() => this.situation());
  readonly heading: HTMLElement;
  private told: number;
  private toldState = "";
  private offer?: Offer;
  private warning?: number;

  constructor(
    private readonly context: Context,
    private readonly playback: Playback,
  ) {
    this.heading = html("h1", { class: "unseen" }, gameName(context.game.name));
    this.told = playback.shown;
  }

  /** Says what can be done. */
  async accompany(offer: Offer): Promise<void> {
    this.offer = offer;
    const { match } = this.context.feed;
    // A real die asks for its number itself.
    if (match.real_dice && offer.needs === "roll") return;
    say(await this.context.game.speech.prompt(offer, this.spot));
  }

  /** The card is the one that covers the board, if any does. */
  draw({ element }: Board, card: Element | null): void {
    this.tellEvents();
    this.tellState();
    this.setWarning();
    if (card && document.activeElement === element) focusOn(card.querySelector("h2"));
    setAttributes(element, { tabindex: card ? -1 : 0 });
  }

  tellGoal(goal: MatchEvent): string {
    return tellGoal(goal, this.spot, this.nameOf);
  }

  /** Warns a player before the time for their turn runs out. */
  private setWarning(): void {
    const { feed, signal } = this.context;
    const { timer } = feed.match;
    clearTimeout(this.warning);
    const wait = timer?.running && isInTurn(feed.match) ? feed.timeLeft(timer) - WARNING_MS : 0;
    if (wait > 0) this.warning = setTimeout(() => signal.aborted || say(this.clocks()), wait);
  }

  private readonly nameOf = (seat: string): string => playerName(this.context.feed.match, seat);

  private get spot(): Spot {
    const { game, options, pitch, seats } = this.context.feed.match;
    const { standing, roll } = this.playback.scene;
    const { position, turn, needs, score, tally } = standing;
    return { game, options, pitch, seats, position, turn, needs, score, tally, roll };
  }

  private tellEvents(): void {
    const fresh = this.context.feed.events.slice(this.told, this.playback.shown);
    const skipped = fresh.filter(changesPlay).slice(0, -MAX_EVENTS_ANNOUNCED);
    this.told = this.playback.shown;
    if (skipped.length > 0) say(t("access.skipped", { number: skipped.length }));
    for (const event of fresh) if (!skipped.includes(event)) say(this.tell(event));
  }

  private tell(event: MatchEvent): string {
    if (event.type === "roll" || event.type === "move") return tellPlay(event, this.spot, this.nameOf);
    return lookUp(`access.event.${event.type}`, { name: this.nameOf(event.seat ?? "") }) ?? "";
  }

  /** A bot's turn is not announced, since its move follows at once. */
  private tellState(): void {
    const { match } = this.context.feed;
    if (this.told < this.context.feed.events.length) return;
    const state = JSON.stringify([match.status, this.playback.line.length, match.ask?.what]);
    if (state === this.toldState) return;
    this.toldState = state;
    if (match.ask) say(this.proposal());
    else if (match.status === "over") say(sentences(this.state(), tellScore(this.spot, this.nameOf)));
    else if (match.status !== "playing" || match.players[match.turn ?? ""]?.kind !== "bot") say(this.state());
  }

  private proposal(): string {
    const { match } = this.context.feed;
    if (!match.ask) return "";
    const { what, seat, waiting } = match.ask;
    const then = isAsked(match) ? t("access.answer") : t("ask.waiting", { names: listOf(waiting.map(this.nameOf)) });
    return sentences(t(`ask.${what}`, { name: this.nameOf(seat) }), then);
  }

  private state(): string {
    const { match } = this.context.feed;
    if (match.status === "over") return sentences(resultReason(match), sentence(resultTitle(match)));
    return sentence(match.status === "playing" ? turnText(match, match.turn ?? "") : t(`status.${match.status}`));
  }

  private clocks(): string {
    const { feed } = this.context;
    const { clock, timer } = feed.match;
    return sentences(
      clock && t("access.clock", { time: duration(feed.timeLeft(clock)) }),
      timer && t("access.timer", { time: duration(feed.timeLeft(timer)) }),
    );
  }

  private situation(): Situation {
    const { match } = this.context.feed;
    return {
      spot: this.spot,
      seat: (isInTurn(match) ? match.turn : match.you[0]) ?? match.turn ?? match.seats[0] ?? "",
      nameOf: this.nameOf,
      lastMove: this.playback.line.at(-1),
      offer: match.status === "playing" && !this.offer?.signal.aborted ? this.offer : undefined,
      coached: Boolean(match.help),
      state: sentences(this.state(), this.proposal(), this.clocks()),
    };
  }
}

function duration(ms: number): string {
  const all = Math.ceil(ms / 1000);
  const [minutes, seconds] = [Math.floor(all / 60), all % 60];
  return (
    hoursLeft(ms) ??
    sentences(
      minutes > 0 && t("time.minutes", { count: minutes }),
      (seconds > 0 || minutes === 0) && t("time.seconds", { count: seconds }),
    )
  );
}
