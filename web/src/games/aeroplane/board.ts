import type { MatchEvent } from "../../api/types";
import { fill, setAttributes } from "../../core/dom";
import { beat } from "../../core/motion";
import { t } from "../../core/text";
import type { Board, Marks, Offer, Scene, Table } from "../contract";
import { watchKeys } from "../keyboard";
import { nearest, type Point, watchPointer } from "../pointer";
import { Choosing, type Decision, FINGER_REACH } from "./choosing";
import { drawAdvice, drawDanger } from "./coaching";
import { Controls } from "./controls";
import { fly, recall } from "./flying";
import { type Choices, type Danger, type Detail, detailOf, readPosition, rollOf, type Seat, STOP } from "./model";
import { takeoffRolls } from "./options";
import { Stage } from "./stage";

/** How long an only move, or the want of one, is shown before it is played. */
const ONLY_MOVE_MS = 500;
const PASS_MS = 750;
/** How long a roll that moved nothing stays on the die. */
const WASTED_ROLL_MS = 300;

export class AeroplaneBoard implements Board {
  readonly element: SVGSVGElement;
  readonly controls: HTMLElement;
  private readonly stage: Stage;
  private readonly panel = new Controls();
  /** The move that was made here, until the server has confirmed it. */
  private decision: Decision | undefined;
  private turn: Seat | undefined;
  private choosing: Choosing | undefined;
  /** The step of the plane that the coach would move. */
  private advised: number | undefined;

  constructor(private readonly table: Table) {
    this.stage = new Stage(table.bottom as Seat, readPosition(table.match.position));
    this.element = this.stage.element;
    this.controls = this.panel.element;
    setAttributes(this.element, { class: "aero aero-live", role: "group", "aria-label": t("aeroplane.label.board") });
  }

  show(scene: Scene): void {
    this.mark({});
    this.settle(scene);
    this.stage.markTrails(scene.recent ?? (scene.lastMove ? [scene.lastMove] : []));
  }

  async animate(event: MatchEvent, after: Scene): Promise<void> {
    if (event.type === "roll" && event.roll) await this.panel.tumble(event.seat as Seat, event.roll);
    if (event.type !== "move") return this.settle(after);
    const recent = after.recent ?? [event];
    this.stage.markTrails(recent.filter((move) => move !== event));
    await this.animateMove(event);
    this.stage.markTrails(recent);
    this.settle(after);
  }

  offer(offer: Offer): void {
    void (offer.needs === "roll" ? this.offerRoll(offer) : this.offerMove(offer));
  }

  mark({ advice, danger }: Marks): void {
    const { stage, turn } = this;
    fill(stage.advice, advice && turn && drawAdvice(stage, turn, advice));
    fill(stage.danger, Boolean(danger) && turn && drawDanger(stage, turn, danger as Danger));
    const detail = advice?.detail as Detail | undefined;
    this.advised = detail?.legs ? detail.from : undefined;
    this.choosing?.suggest(this.advised);
  }

  /** Shows all of a scene but the trails, which a roll leaves as they are. */
  private settle({ standing, roll, lastMove }: Scene): void {
    const turn = standing.turn as Seat | undefined;
    this.turn = turn;
    this.decision = undefined;
    this.stage.fleet.show(readPosition(standing.position));
    this.stage.markTurn(turn);
    this.panel.show(turn, roll);
    if (roll) this.stage.markRoll(turn, roll);
    else this.stage.markRoll(lastMove?.seat as Seat | undefined, rollOf(lastMove?.move ?? ""));
  }

  private async animateMove(event: MatchEvent): Promise<void> {
    const { stage } = this;
    const seat = event.seat as Seat;
    const detail = detailOf(event);
    this.mark({});
    if (!detail?.legs && !detail?.recalled) return beat(WASTED_ROLL_MS);
    if (detail.recalled) return recall(stage, detail.recalled);
    const decision = this.decision?.move === event.move ? this.decision : undefined;
    const plane = decision?.plane ?? stage.fleet.at({ seat, step: detail.from })[0];
    if (!plane) return;
    await fly(stage, plane, detail, decision?.carried ?? false);
  }

  private async offerRoll(offer: Offer): Promise<void> {
    const { panel, table } = this;
    panel.listen("roll", () => offer.roll(), offer.signal);
    watchKeys(this.element, { Enter: () => offer.roll() }, offer.signal);
    table.prompt(t("aeroplane.prompt.roll"));
    this.watchTaps(() => table.explain(t("aeroplane.explain.rollFirst"), panel.die), offer.signal);
    if (!(await offer.choices<Choices>()).may_stop) return;
    table.prompt(t("aeroplane.prompt.rollAgain"));
    panel.offerAside("stop", () => offer.play(STOP), offer.signal);
    watchKeys(this.element, { e: () => offer.play(STOP) }, offer.signal);
  }

  private async offerMove(offer: Offer): Promise<void> {
    const { panel, table } = this;
    const choices = await offer.choices<Choices>();
    const pass = choices.moves.find(({ detail }) => !detail.legs);
    if (pass) return this.offerPass(offer, pass.move, choices);
    const choosing = new Choosing(this.stage, table, offer.seat as Seat, choices, (decision) => {
      this.decision = decision;
      offer.play(decision.move);
    });
    choosing.listen(offer.signal);
    choosing.suggest(this.advised);
    this.choosing = choosing;
    offer.signal.addEventListener("abort", () => {
      this.choosing = undefined;
    });
    panel.listen("move", () => table.explain(t("aeroplane.explain.moveFirst"), panel.die), offer.signal);
    if (!offer.autoplay || choices.moves.length > 1) return;
    await beat(ONLY_MOVE_MS);
    if (!offer.signal.aborted) choosing.playShown();
  }

  private async offerPass(offer: Offer, pass: string, { stuck }: Choices): Promise<void> {
    const thirdSix = stuck.some(({ illegal }) => illegal.reason === "third-six");
    const takeoff = takeoffRolls(this.table.match.options);
    watchKeys(this.element, { Enter: () => offer.play(pass) }, offer.signal);
    this.table.prompt(t(thirdSix ? "aeroplane.prompt.thirdSix" : `aeroplane.prompt.pass.${takeoff}`));
    this.watchTaps((at) => {
      const own = this.stage.fleet.planes.filter(({ seat }) => seat === offer.seat);
      const plane = nearest(own, at, ({ pose }) => pose, FINGER_REACH);
      const why = stuck.find(({ step }) => step === plane?.step);
      if (plane && why) this.table.explain(why.illegal, plane.element);
    }, offer.signal);
    if (!offer.autoplay) return this.panel.offerAside("pass", () => offer.play(pass), offer.signal);
    await beat(PASS_MS);
    offer.play(pass);
  }

  private watchTaps(tap: (at: Point) => void, signal: AbortSignal): void {
    watchPointer(this.element, { tap, hover: () => {}, drag: () => undefined }, signal);
  }
}
