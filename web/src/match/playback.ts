import { changesPlay, type Feed } from "../api/feed";
import type { MatchEvent, Standing } from "../api/types";
import { beat } from "../core/motion";
import type { Board, Scene } from "../games/contract";

/** How long somebody else seems to think, so that their turn can be followed. */
const THINKING_MS = { roll: 150, move: 400 };
/** A match with no more events than this, and none of ours, is shown from its start. */
const OPENING_EVENTS = 16;

/** Walks the board through a match's events, at a pace that can be followed. It may lag behind the feed. */
export class Playback {
  /** The moves that stand, as far as they have been shown. */
  readonly line: MatchEvent[] = [];
  scene!: Scene;
  /** The seq of the last event that changed the board. */
  playSeq = 0;
  /** The seq of the last event that has been passed. */
  shown = 0;
  private skipUntil = 0;
  private playing = false;

  constructor(
    private readonly feed: Feed,
    private readonly onStep: () => void,
  ) {
    const { events, match } = feed;
    const untouched = !events.some((event) => changesPlay(event) && match.you.includes(event.seat ?? ""));
    const opening = match.status === "playing" && events.length <= OPENING_EVENTS && untouched;
    for (const event of opening ? events.slice(0, 1) : events) this.pass(event);
  }

  /** How many rolls and moves are yet to be shown. */
  get backlog(): number {
    return this.feed.events.slice(this.shown).filter(changesPlay).length;
  }

  skip(): void {
    this.skipUntil = this.feed.events.length;
  }

  async catchUp(board: () => Board, signal: AbortSignal): Promise<void> {
    if (this.playing) return;
    this.playing = true;
    for (let event = this.next(); event && !signal.aborted; event = this.next()) {
      if (this.worthShowing(event)) {
        if (!this.feed.match.you.includes(event.seat ?? ""))
          await beat(THINKING_MS[event.type === "roll" ? "roll" : "move"]);
        // A fault in a drawing must not stop the match; the next scene mends the board.
        await board().animate(event, this.sceneAfter(event)).catch(reportError);
        this.pass(event);
      } else {
        const before = this.playSeq;
        for (; event && !this.worthShowing(event); event = this.next()) this.pass(event);
        if (this.playSeq !== before) board().show(this.scene);
      }
      this.onStep();
    }
    this.playing = false;
  }

  private next(): MatchEvent | undefined {
    return this.feed.events[this.shown];
  }

  /** After a gap only the last event is played, so that the player is soon back in the match. */
  private worthShowing({ type, seq }: MatchEvent): boolean {
    return (
      (type === "roll" || type === "move") && !document.hidden && seq > this.skipUntil && seq >= this.feed.missedUntil
    );
  }

  private sceneAfter(event: MatchEvent): Scene {
    const last =
      event.type === "move"
        ? { lastMove: event, before: this.scene.standing.position }
        : { lastMove: this.line.at(-1), before: this.line.at(-2)?.position ?? this.feed.events[0]?.position };
    if (event.result) {
      const { position, score, tally } = event.position ? (event as Standing) : this.scene.standing;
      return { standing: { position, score, tally }, ...last };
    }
    if (event.type === "roll") return { ...this.scene, roll: event.roll };
    return { standing: event as Standing, roll: event.type === "move" ? undefined : event.roll, ...last };
  }

  private pass(event: MatchEvent): void {
    if (event.type === "move") this.line.push(event);
    while (event.back_to && (this.line.at(-1)?.seq ?? 0) >= event.back_to) this.line.pop();
    if (changesPlay(event) || event.type === "created" || event.result)
      [this.scene, this.playSeq] = [this.sceneAfter(event), event.seq];
    this.shown = event.seq;
  }
}
