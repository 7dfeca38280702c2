import { changesPlay, type Feed } from "../api/feed";
import type { MatchEvent, Standing } from "../api/types";
import { beat, briskly, inMotion } from "../core/motion";
import { sleep } from "../core/sleep";
import type { Board, Game, Scene } from "../games/contract";
import { audienceOf } from "../games/names";
import { recentOf } from "./recent";

/** How long somebody else seems to think, so that their turn can be followed. */
const THINKING_MS = { roll: 150, move: 400 };
/** How long play halts after something has befallen the player. */
const VITAL_MS = 600;
/** A replay halts before each move at any speed, so that it can be followed without motion too. */
const REPLAY_HALT_MS = 700;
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
  replaying = false;
  /** For each place in the line, the last move that was made there. */
  private readonly tried: MatchEvent[] = [];
  private skipUntil = 0;
  private playing = false;
  /** Does nothing unless a replay is running. */
  endReplay: () => void = () => {};

  constructor(
    private readonly feed: Feed,
    private readonly game: Game,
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

  get recent(): MatchEvent[] {
    return recentOf(this.game, this.feed.match, this.line, this.scene.standing.turn);
  }

  /** The move that the seat in turn made here, and that was taken back. */
  get withdrawn(): string | undefined {
    const move = this.tried[this.line.length];
    return move?.seat === this.scene.standing.turn ? move?.move : undefined;
  }

  skip(): void {
    this.skipUntil = this.feed.events.length;
  }

  async catchUp(board: () => Board, signal: AbortSignal): Promise<void> {
    if (this.playing) return;
    this.playing = true;
    for (let event = this.next(); event && !signal.aborted; event = this.next()) {
      if (this.worthShowing(event)) {
        await this.perform(event, board);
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

  /** Plays the recent moves again. Anything new in the match cuts that short, as `endReplay` does. */
  async replay(board: () => Board, signal: AbortSignal, onMove: (move: MatchEvent) => void): Promise<void> {
    if (this.playing) return;
    const moves = this.recent;
    let standing = (this.line[this.line.length - moves.length - 1] ?? this.feed.events[0]) as Standing;
    let ended = false;
    const ending = new Promise<void>((resolve) => {
      this.endReplay = () => {
        ended = true;
        resolve();
      };
    });
    this.playing = this.replaying = true;
    this.onStep();
    board().show({ standing });
    for (const [i, move] of moves.entries()) {
      if (move.roll && !ended) await animate(board(), { ...move, type: "roll" }, { standing, roll: move.roll });
      await Promise.race([sleep(REPLAY_HALT_MS), ending]);
      if (ended || signal.aborted || this.backlog > 0) break;
      onMove(move);
      standing = move as Standing;
      await animate(board(), move, { standing, lastMove: move, recent: moves.slice(0, i + 1) });
    }
    board().show(this.scene);
    this.playing = this.replaying = false;
    this.onStep();
    await this.catchUp(board, signal);
  }

  /** Hurries through others' rolls and dull moves, and lingers on what befalls the player. */
  private async perform(event: MatchEvent, board: () => Board): Promise<void> {
    const { match } = this.feed;
    const { seat = "", type, roll, goal } = event;
    const own = match.you.includes(seat);
    const weight = type === "roll" ? "dull" : this.game.news(event, audienceOf(match)).weight;
    const show = (): Promise<void> => animate(board(), event, this.sceneAfter(event));
    // A tumbling die leads the eye to the move, and does the thinking time's job.
    const led = inMotion() && roll !== undefined && weight !== "vital";
    if (!own && !led) await beat(THINKING_MS[type === "roll" ? "roll" : "move"]);
    await (!own && led && weight === "dull" ? briskly(show) : show());
    // A goal has its banner.
    if (weight === "vital" && !goal) await beat(VITAL_MS);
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
    const scene = this.bareSceneAfter(event);
    const line = event.type === "move" && event !== this.line.at(-1) ? [...this.line, event] : this.line;
    return { ...scene, recent: recentOf(this.game, this.feed.match, line, scene.standing.turn) };
  }

  private bareSceneAfter(event: MatchEvent): Scene {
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
    if (event.type === "move") this.tried[this.line.push(event) - 1] = event;
    while (event.back_to && (this.line.at(-1)?.seq ?? 0) >= event.back_to) this.line.pop();
    if (changesPlay(event) || event.type === "created" || event.result)
      [this.scene, this.playSeq] = [this.sceneAfter(event), event.seq];
    this.shown = event.seq;
  }
}

/** A fault in a drawing must not stop the match; the next scene mends the board. */
function animate(board: Board, event: MatchEvent, after: Scene): Promise<void> {
  return board.animate(event, after).catch(reportError);
}
