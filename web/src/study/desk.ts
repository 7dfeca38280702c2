import type { Situation } from "../access/commands";
import { Console } from "../access/console";
import { tellGoal, tellMarks } from "../access/telling";
import { say } from "../access/voice";
import { sentence } from "../access/words";
import { wordsFor } from "../api/client";
import { Refused } from "../api/refused";
import type { MatchEvent, Spot } from "../api/types";
import { fill, setAttributes } from "../core/dom";
import { sound } from "../core/sound";
import { t } from "../core/text";
import { toast } from "../core/toasts";
import type { Aids, Board, Game, Marks, Offer, Scene } from "../games/contract";
import { games } from "../games/index";
import { seatName } from "../games/names";
import { fitPage, Stage } from "../match/stage";
import { type Heading, Layout } from "./layout";
import { Note } from "./note";
import { Sitting } from "./sitting";

/** A real board with no match behind it. One task at a time has the use of it. */
export class Desk {
  readonly game: Game;
  readonly layout: Layout;
  readonly note = new Note();
  board!: Board;
  offer?: Offer;
  /** Whether the coach may be asked for the threats. */
  coached = true;
  aids: Aids = "all";
  chances?: () => string;
  private lastMove?: MatchEvent;
  private toldMarks: Marks = {};
  private readonly console = new Console(() => this.situation());
  private readonly stage: Stage;
  private task = new AbortController();
  private animating = false;

  constructor(
    private readonly kind: string,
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
    this.stage.element.before(this.console.element);
    this.console.leadArrowsFrom(this.note.controls);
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

  show(spot: Spot, lastMove?: MatchEvent, before?: Spot): void {
    this.board.show({ ...sceneOf(spot, lastMove), before: before?.position });
    this.lastMove = lastMove;
    this.arrive(spot);
  }

  async animate(event: MatchEvent, after: Spot): Promise<void> {
    const { board } = this;
    this.animating = true;
    // A fault in a drawing must not stop the task; the next scene mends the board.
    await board.animate(event, sceneOf(after, event.type === "move" ? event : undefined)).catch(reportError);
    if (board !== this.board) return;
    this.animating = false;
    if (event.type === "move") this.lastMove = event;
    this.arrive(after);
  }

  /** Draws the coach's marks, and tells those that are new. */
  mark(marks: Marks): void {
    const { advice, danger } = this.toldMarks;
    this.board.mark(marks);
    this.toldMarks = marks;
    const fresh = {
      advice: marks.advice === advice ? undefined : marks.advice,
      danger: marks.danger !== danger && marks.danger,
    };
    say(tellMarks(fresh, this.spot));
  }

  readonly nameOf = (seat: string): string => seatName(this.spot.game, seat);

  /** Clears what the board has said. */
  hush(): void {
    this.note.prompt("");
    this.stage.hush();
  }

  celebrate(seat: string, fanfare: "goal" | "win"): void {
    sound(fanfare);
    this.stage.confetti([seat]);
  }

  private situation(): Situation {
    const { spot, nameOf, lastMove, coached, chances } = this;
    const offer = this.offer?.signal.aborted ? undefined : this.offer;
    const state = spot.turn && !spot.result ? t("turn.named", { name: nameOf(spot.turn) }) : t("status.over");
    return { spot, seat: spot.turn ?? this.bottom, nameOf, lastMove, offer, coached, chances, state: sentence(state) };
  }

  private arrive(spot: Spot): void {
    this.spot = spot;
    setAttributes(this.layout.element, { "data-position": spot.position });
  }

  /** A goal against somebody who has a task to solve is no cause for cheering. */
  private announce(text: string, goal?: MatchEvent): Promise<void> {
    if (!goal) return this.stage.announce(text);
    if (this.kind !== "lesson" && this.kind !== "puzzle")
      return this.stage.announce(text, goal.goal, tellGoal(goal, this.spot, this.nameOf));
    return goal.goal === this.bottom ? this.stage.announce(text, goal.goal) : this.stage.announce(t("goal.conceded"));
  }

  private setBoard(): void {
    const board: Board = this.game.createBoard({
      match: this.spot,
      bottom: this.bottom,
      prompt: (text, tone) => this.note.prompt(text, tone),
      explain: (why, at) => this.stage.explain(why, at),
      announce: async (text, goal) => (board === this.board ? this.announce(text, goal) : undefined),
    });
    this.board = board;
    this.animating = false;
    this.stage.element.replaceChildren();
    this.stage.setBoard(board.element);
    this.console.attach(board);
    fitPage(this.layout.element, board.element);
    fill(this.note.controls, board.controls);
  }
}

function sceneOf(spot: Spot, lastMove?: MatchEvent): Scene {
  return { standing: spot, roll: spot.roll, lastMove };
}
