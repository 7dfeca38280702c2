import type { Action } from "../api/types";
import { sleep } from "../core/sleep";
import { sound } from "../core/sound";
import type { Board, Offer } from "../games/contract";
import { type Context, isInTurn } from "./context";
import { contributeSeed } from "./dice-trust";
import { keepDraft, keptDraft } from "./drafts";
import { type LiveOffer, makeOffer } from "./offer";
import type { Playback } from "./playback";

/** The second tap of a double tap comes within this, and must not land on the next turn. */
const DOUBLE_TAP_MS = 350;

interface Page {
  board(): Board;
  draw(): void;
  /** No turn is offered meanwhile. */
  held(): boolean;
  /** An offer has begun, and lasts until its signal aborts. */
  onOffer(offer: Offer): void;
  onOfferEnd(): void;
}

/** Offers this device's turns on the board, and sends what is played. */
export class Turns {
  sending = false;
  private offer?: { playSeq: number; ending: AbortController; stalled(): boolean };
  private refusedAt = 0;

  constructor(
    private readonly context: Context,
    private readonly playback: Playback,
    private readonly page: Page,
  ) {
    context.signal.addEventListener("abort", () => this.end());
  }

  get offered(): boolean {
    return this.offer !== undefined && !this.paused;
  }

  get stalled(): boolean {
    return this.offer?.stalled() ?? false;
  }

  /** Whether a part of the move on offer has been made, such as a run. */
  get halfMade(): boolean {
    const { id, needs } = this.context.feed.match;
    return this.offered && needs === "move" && keptDraft(id, this.playback.playSeq) !== undefined;
  }

  /** Drops a half-made turn, and offers it afresh. */
  startOver(): void {
    this.end();
    this.page.board().show(this.playback.scene);
    this.keep(undefined);
  }

  private keep(draft: string | undefined): void {
    keepDraft(this.context.feed.match.id, this.playback.playSeq, draft);
    this.page.draw();
  }

  private get paused(): boolean {
    return this.context.feed.match.status === "paused";
  }

  /** No roll is offered meanwhile, since it would shut the seed out. */
  async seed(): Promise<void> {
    const seeding = contributeSeed(this.context.feed);
    if (!seeding) return;
    this.sending = true;
    await seeding;
    this.sending = false;
    this.page.draw();
  }

  /** Begins or ends the offer, as the match now needs. A pause keeps a half-made turn. */
  update(): void {
    const { match } = this.context.feed;
    const { playSeq, backlog, scene } = this.playback;
    const late = match.timer?.left_ms === 0;
    const wanted =
      (this.paused ? this.offer : isInTurn(match) && !late && !this.page.held()) && backlog === 0 && !this.sending;
    if (this.offer && (!wanted || this.offer.playSeq !== playSeq)) {
      const halfDone = !this.offer.ending.signal.aborted;
      this.end();
      if (halfDone) this.page.board().show(scene);
    }
    if (wanted && !this.offer && !this.paused) this.begin();
  }

  end(): void {
    this.offer?.ending.abort();
    this.offer = undefined;
    this.page.onOfferEnd();
  }

  private begin(): void {
    const { feed } = this.context;
    const { playSeq } = this.playback;
    const last = feed.events[playSeq - 1];
    if (feed.match.online && !feed.match.you.includes(last?.seat ?? "")) sound("turn");
    const ending = new AbortController();
    const autoplay = last?.type !== "takeback" && this.refusedAt !== playSeq;
    const offer: LiveOffer = {
      ...makeOffer(feed, autoplay, ending, (action) => void this.play(action)),
      withdrawn: this.playback.withdrawn,
      kept: keptDraft(feed.match.id, playSeq),
      keep: (draft) => ending.signal.aborted || this.keep(draft),
    };
    this.offer = { playSeq, ending, stalled: offer.stalled };
    this.page.board().offer(offer);
    this.page.onOffer(offer);
  }

  async play(action: Action): Promise<void> {
    const { playSeq } = this.playback;
    if (this.paused) {
      // An only move has played itself meanwhile. It is offered again after the pause.
      this.end();
      return this.page.board().show(this.playback.scene);
    }
    this.sending = true;
    this.page.draw();
    const [accepted] = await Promise.all([this.context.act(action), sleep(DOUBLE_TAP_MS)]);
    this.sending = false;
    if (!accepted && this.playback.backlog === 0) {
      this.refusedAt = playSeq;
      this.page.board().show(this.playback.scene);
    }
    this.page.draw();
  }
}
