import "./review.css";
import { sayInstead } from "../../access/voice";
import { tellCause } from "../../api/faults";
import type { Replay, Spot } from "../../api/types";
import { button } from "../../core/buttons";
import { fill, html, refiller, setAttributes } from "../../core/dom";
import { saveFile } from "../../core/files";
import { t } from "../../core/text";
import { Desk } from "../desk";
import { closeMore, type Heading } from "../layout";
import { FreePlay } from "../position/free-play";
import { onwardButtons, type Sides } from "../position/onward";
import { Scoreline } from "../scoreline";
import { Analysis } from "./analysis";
import { Bookmark } from "./bookmark";
import { Graph } from "./graph";
import { moments } from "./moments";
import { MoveButtons } from "./moves";
import { tellGraph, tellStep } from "./speaking";
import { Status } from "./status";
import { Stepper, type Steps } from "./stepper";
import { summary } from "./summary";
import { telling } from "./telling";

export interface Subject {
  replay: Replay;
  /** The seats that this browser played. */
  you: string[];
  fileName: string;
  back: Heading["back"];
  /** Is told when the coach has stopped. */
  onEnd?: (analysis: Analysis) => void;
}

/** Ties a match's analysis to the board, the graph and the list of moves. */
export class ReviewView implements Steps {
  readonly element: HTMLElement;
  number = 0;
  /** A slip is first shown before it is played, beside the better move. */
  private choosing = false;
  private exploring = false;
  /** Whether the reader has left the start, and so must not be led elsewhere. */
  private begun = false;
  private frame = 0;
  private readonly analysis: Analysis;
  private readonly bookmark: Bookmark;
  private readonly desk: Desk;
  private readonly graph: Graph;
  private readonly moves: MoveButtons;
  private readonly stepper: Stepper;
  private readonly status: Status;
  private readonly scoreline = new Scoreline();
  private readonly totals = html("section");
  private readonly moments = html("div");
  private readonly refillMoments = refiller(this.moments);
  private readonly chart: HTMLElement;
  private readonly onEnd: Subject["onEnd"];

  constructor(
    { replay, you, fileName, back, onEnd }: Subject,
    private readonly signal: AbortSignal,
  ) {
    const analysis = new Analysis(replay, you);
    const [bottom = ""] = analysis.readers;
    this.analysis = analysis;
    this.onEnd = onEnd;
    this.bookmark = new Bookmark(replay.text);
    this.graph = new Graph(analysis, bottom, (number) => this.go(number));
    this.moves = new MoveButtons(analysis, this.jump);
    this.stepper = new Stepper(analysis, this, () => this.choosing || this.number < analysis.length, signal);
    this.status = new Status(analysis, () => this.analyse());
    this.chart = html("div", { class: "chart" }, this.graph.element, this.graph.summary, this.status.element);

    const download = button({ action: "record", label: t("review.download"), icon: "download" }, () =>
      saveFile(fileName, replay.text),
    );
    const differs = replay.differs && html("p", { class: "differs" }, tellCause(replay.differs));
    const tools = html(
      "div",
      { class: "toolbar" },
      ...onwardButtons(
        () => this.desk.spot,
        (spot) => this.sidesAt(spot),
      ),
      download,
    );
    const more = {
      element: html("div", { class: "review-more" }, differs, this.moments, this.totals, tools, this.moves.element),
      label: t("review.more"),
    };
    const heading = { title: t("review.title"), detail: this.scoreline.element, back, more };
    this.desk = new Desk("review", heading, replay.start, bottom, signal);
    this.desk.chances = () => tellGraph(analysis);
    this.element = this.desk.layout.element;

    this.layOut();
    this.go(Math.min(this.bookmark.number, analysis.length));
    this.analyse();
  }

  go(number: number): void {
    const { analysis, desk } = this;
    const [move, better] = [analysis.move(number), analysis.judged[number]?.better];
    desk.run(() => {
      // Without its goal, the move is only a trail from where the pieces stand.
      if (move && better) desk.show(analysis.before(number), { ...move, goal: undefined });
      else desk.show(analysis.after(number), move, move && analysis.before(number));
      // A line-up leaves no trail, so its pawns are drawn under the better ones.
      if (move && better && desk.spot.needs === "lineup")
        desk.board.show({ standing: { ...analysis.after(number), turn: move.seat } });
      desk.board.mark({ advice: better });
    });
    this.arrive(number, Boolean(better));
  }

  /** As `go`, from words that a new note or a closing dialog takes away with the focus. */
  private readonly jump = (number: number): void => {
    const inNote = this.desk.note.element.contains(document.activeElement);
    closeMore(this.totals);
    this.go(number);
    if (inNote) this.graph.element.focus();
  };

  forward(): void {
    const { analysis, desk, choosing } = this;
    const number = choosing ? this.number : this.number + 1;
    const move = analysis.move(number);
    if (!move) return;
    // Steps that come faster than the moves can be played are not played.
    if (!choosing && (desk.busy || analysis.judged[number]?.better)) {
      this.go(number);
      return;
    }
    desk.run(() => {
      desk.show(analysis.before(number));
      return desk.animate(move, analysis.after(number));
    });
    this.arrive(number, false);
  }

  explore(): void {
    const { analysis, desk, number } = this;
    const start = analysis.before(this.choosing || analysis.after(number).result ? number : number + 1);
    const { buttons } = new FreePlay(desk, start, (spot) => this.scoreline.draw(spot));
    const leave = button({ action: "leave", label: t("review.leave"), icon: "close" }, () => this.go(number));
    const [playOn] = onwardButtons(
      () => desk.spot,
      () => this.sidesAt(start),
    );
    [this.exploring, this.begun] = [true, true];
    setAttributes(this.element, { "data-exploring": true });
    fill(desk.layout.panel, desk.note.element, html("div", { class: "toolbar" }, ...buttons, playOn, leave));
    leave.focus();
  }

  /** The reader keeps their side, and the bot its level. */
  private sidesAt({ turn, seats }: Spot): Sides {
    const { readers, replay } = this.analysis;
    const level = seats.map((seat) => replay.players[seat]?.level).find(Boolean);
    return { seat: readers.find((seat) => seat === turn) ?? readers[0], level };
  }

  private layOut(): void {
    const { layout, note } = this.desk;
    this.exploring = false;
    setAttributes(this.element, { "data-exploring": false });
    note.conclude();
    fill(layout.panel, note.element, this.chart, this.stepper.element);
  }

  private arrive(number: number, choosing: boolean): void {
    if (this.exploring) {
      this.layOut();
      this.graph.element.focus();
    }
    [this.number, this.choosing] = [number, choosing];
    this.begun ||= number > 0;
    setAttributes(this.element, { "data-number": number });
    this.desk.note.show(telling(this.analysis, number, this.jump));
    sayInstead(tellStep(this.analysis, number));
    this.scoreline.draw(this.analysis.after(choosing ? number - 1 : number));
    this.graph.point(number);
    this.moves.point(number);
    this.stepper.draw();
    this.bookmark.number = number;
  }

  private analyse(): void {
    void this.analysis.run(this.signal, (number) => {
      if (number) this.moves.grade(number);
      if (number === undefined) this.onEnd?.(this.analysis);
      if (!this.exploring) this.catchUp(number);
      cancelAnimationFrame(this.frame);
      this.frame = requestAnimationFrame(() => this.drawProgress());
    });
    this.drawProgress();
  }

  /** Shows what the coach has just said of a move or, without one, of the whole match. */
  private catchUp(number: number | undefined): void {
    const { analysis, desk } = this;
    const lead = analysis.ownHeadlines[0]?.move;
    if (lead && !this.begun) this.go(lead);
    else if (number === this.number && analysis.judged[number]?.better) this.go(number);
    else if (!number || number === this.number) desk.note.show(telling(analysis, this.number, this.jump));
  }

  private drawProgress(): void {
    this.graph.draw();
    this.status.draw();
    this.stepper.draw();
    const { analysis } = this;
    fill(this.totals, ...summary(analysis));
    this.refillMoments([analysis.forcedGoals.length, analysis.ownHeadlines.length], () => [
      moments(analysis, this.jump),
    ]);
  }
}
