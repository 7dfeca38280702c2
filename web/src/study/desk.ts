import { Refused, wordsFor } from "../api/client";
import type { Spot } from "../api/study-types";
import type { MatchEvent } from "../api/types";
import { toast } from "../core/dialogs";
import { fill, setAttributes } from "../core/dom";
import { sound } from "../core/sound";
import type { Board, Game, Scene } from "../games/contract";
import { games } from "../games/index";
import { Stage } from "../match/stage";
import { type Heading, Layout } from "./layout";
import { Note } from "./note";
import { Sitting } from "./sitting";

/** A real board with no match behind it. One task at a time has the use of it. */
export class Desk {
  readonly game: Game;
  readonly layout: Layout;
  readonly note = new Note();
  board!: Board;
  private readonly stage: Stage;
  private task = new AbortController();
  private animating = false;

  constructor(
    kind: string,
    heading: Heading,
    /** The position that is shown. */
    public spot: Spot,
    private readonly bottom: string,
    signal: AbortSignal,
  ) {
    this.game = games[spot.game];
    this.stage = new Stage(spot.game);
    this.layout = new Layout(kind, heading, this.stage.element);
    this.layout.panel.append(this.note.element);
    this.layout.element.dataset.game = spot.game;
    this.setBoard();
    signal.addEventListener("abort", () => this.task.abort());
  }

  /** Whether a new task would cut an animation short. */
  get busy(): boolean {
    return this.animating;
  }

  /** Ends the task that has the board, and starts another. */
  run(task: (sitting: Sitting) => Promise<void> | void): void {
    this.task.abort();
    this.task = new AbortController();
    // An animation cannot be stopped, so it is left to end on a board that nobody sees.
    if (this.animating) this.setBoard();
    this.hush();
    this.alongside(task(new Sitting(this, this.task.signal)));
  }

  /** Reports the failure of work that nobody waits for. */
  alongside(work: Promise<unknown> | unknown): void {
    Promise.resolve(work).catch((error) => (error instanceof Refused ? toast(wordsFor(error)) : reportError(error)));
  }

  show(spot: Spot, lastMove?: MatchEvent): void {
    this.board.show(sceneOf(spot, lastMove));
    this.arrive(spot);
  }

  async animate(event: MatchEvent, after: Spot): Promise<void> {
    const { board } = this;
    this.animating = true;
    // A fault in a drawing must not stop the task; the next scene mends the board.
    await board.animate(event, sceneOf(after, event.type === "move" ? event : undefined)).catch(reportError);
    if (board !== this.board) return;
    this.animating = false;
    this.arrive(after);
  }

  /** Clears what the board has said. */
  hush(): void {
    this.note.prompt("");
    this.stage.hush();
  }

  celebrate(seat: string, fanfare: "goal" | "win"): void {
    sound(fanfare);
    this.stage.confetti([seat]);
  }

  private arrive(spot: Spot): void {
    this.spot = spot;
    setAttributes(this.layout.element, { "data-position": spot.position });
  }

  private setBoard(): void {
    const board: Board = this.game.createBoard({
      match: this.spot,
      bottom: this.bottom,
      prompt: (text, tone) => this.note.prompt(text, tone),
      explain: (why, at) => this.stage.explain(why, at),
      announce: async (text, seat) => (board === this.board ? this.stage.announce(text, seat) : undefined),
    });
    this.board = board;
    this.animating = false;
    this.stage.element.replaceChildren();
    this.stage.setBoard(board.element);
    this.layout.fit(board.element);
    fill(this.note.controls, board.controls);
  }
}

function sceneOf(spot: Spot, lastMove?: MatchEvent): Scene {
  return { standing: spot, roll: spot.roll, lastMove };
}
