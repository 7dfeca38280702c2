import type { MatchEvent } from "../../../api/types";
import { fill } from "../../../core/dom";
import { beat } from "../../../core/motion";
import { t } from "../../../core/text";
import type { Board, Marks, Offer, Scene, Table } from "../../contract";
import { watchKeys } from "../../keyboard";
import { type Gestures, watchPointer } from "../../pointer";
import { drawAdvice, drawDanger } from "../art/coaching";
import { drawTrail } from "../art/marks";
import { asTheyFell, type Position, parsePosition } from "../position";
import { type Danger, detailOf, type LineUpChoices, type Side, type TurnChoices } from "../wire";
import { askTurn } from "./aiming";
import { Controls } from "./controls";
import { firstLineUp, LineUp } from "./lineup";
import { replay } from "./replay";
import type { Session } from "./session";
import { Stage } from "./stage";
import { DoubleTaps } from "./taps";
import { Turn } from "./turn";

const BEFORE_PASS_MS = 1400;

export class FootballBoard implements Board {
  readonly element: SVGSVGElement;
  readonly controls: HTMLElement;
  private readonly stage: Stage;
  private readonly buttons = new Controls();
  private readonly doubleTaps = new DoubleTaps();
  /** The position that the server last told of. */
  private position: Position = { pawns: [], ball: "" };
  private turn: Side = "home";
  private begun?: Turn;
  private advice: Marks["advice"];

  constructor(table: Table) {
    this.stage = new Stage(table);
    this.element = this.stage.element;
    this.controls = this.buttons.element;
  }

  show(scene: Scene): void {
    this.settle(scene);
    const { lastMove, before = scene.standing.position } = scene;
    this.stage.pieces.show(lastMove?.goal ? asTheyFell(parsePosition(before), detailOf(lastMove)) : this.position);
  }

  async animate(event: MatchEvent, after: Scene): Promise<void> {
    this.mark({});
    await replay(this.stage, event, this.position, parsePosition(after.standing.position));
    this.settle(after);
    // A goal empties the position, but the pieces stay as they fell until the next line-up.
    if (!event.goal) this.stage.pieces.show(this.position);
  }

  offer(offer: Offer): void {
    let played = false;
    this.element.classList.toggle("fb-few", offer.aids === "few");
    const play = (move: string): void => {
      played = true;
      offer.play(move);
    };
    offer.signal.addEventListener("abort", () => {
      this.begun = undefined;
      this.stage.clearHints();
      this.buttons.show();
      fill(this.stage.caution);
      if (!played) this.stage.pieces.show(this.position);
    });
    void this.takeInput({ stage: this.stage, controls: this.buttons, offer, play });
  }

  mark({ advice, danger }: Marks): void {
    const { coaching, view } = this.stage;
    // Advice is about the whole turn, and beside a half-made one it would seem to be about that.
    if (advice && advice !== this.advice) this.begun?.dropDraft();
    this.advice = advice;
    fill(
      coaching,
      Boolean(danger) && drawDanger(view, danger as Danger),
      advice && drawAdvice(view, advice, this.turn),
    );
  }

  private settle({ standing, lastMove, recent = lastMove ? [lastMove] : [] }: Scene): void {
    this.position = parsePosition(standing.position);
    this.turn = standing.turn as Side;
    this.mark({});
    this.stage.clearHints();
    // A goal's route would mean nothing among the pieces of the next kick-off.
    const traced = recent.filter((move) => !move.goal || move === lastMove || standing.needs === "lineup");
    fill(this.stage.trail, ...traced.map((move) => drawTrail(this.stage.view, move)));
  }

  private async takeInput(session: Session): Promise<void> {
    const { offer } = session;
    if (offer.needs === "lineup") {
      const choices = await offer.choices<LineUpChoices>();
      const first = await firstLineUp(offer, choices);
      this.stage.pieces.show(this.position);
      return this.watch(new LineUp(session, choices, first), offer.signal);
    }
    const { runs, kicks } = await offer.choices<TurnChoices>();
    if (runs.length + kicks.length === 0) return pass(session);
    this.begun = new Turn(session, await askTurn(offer));
    this.watch(this.begun, offer.signal);
  }

  private watch(input: LineUp | Turn, signal: AbortSignal): void {
    const gestures: Gestures = {
      tap: (at) => this.doubleTaps.isRepeat(at) || input.tap(at),
      hover: (at) => input.hover(at),
      drag: (from) => input.drag(from),
    };
    watchPointer(this.element, gestures, signal);
    watchKeys(this.element, this.stage.cursor.keys(input.targets(), this.position.ball), signal);
  }
}

async function pass({ stage, controls, offer, play }: Session): Promise<void> {
  watchKeys(stage.element, { e: () => play("pass") }, offer.signal);
  stage.table.prompt(t("football.prompt.stuck"));
  if (offer.autoplay) {
    await beat(BEFORE_PASS_MS);
    play("pass");
  } else {
    const label = t("football.action.endTurn");
    controls.show({ action: "end-turn", label, icon: "check", look: "primary", press: () => play("pass") });
  }
}
