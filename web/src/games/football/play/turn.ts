import { sayInstead } from "../../../access/voice";
import { sentences } from "../../../access/words";
import { sound } from "../../../core/sound";
import { t } from "../../../core/text";
import { type Drag, distance, type Gestures, type Point } from "../../pointer";
import { pawnOn } from "../position";
import { tellDraft, tellStep } from "../speech/steps";
import { endOf, type Kick, type Run, startOf, type TurnChoices } from "../wire";
import { askOnward, goalFor } from "./aiming";
import type { Targets } from "./cursor";
import { bouncesOf, type Draft, isKicking, kickStep, kicksOf, passOf, type Step } from "./draft";
import { showDraft, showStep } from "./hints";
import { type Menu, menuOf, type Outset } from "./menu";
import { confirmOwnGoal, explainTap } from "./refusals";
import type { Session } from "./session";
import type { Stage } from "./stage";
import { PAWN_REACH, stepAt, TARGET_REACH } from "./taps";
import { showButtons } from "./turn-buttons";

/** Takes a person's run and kick. */
export class Turn implements Gestures {
  private readonly stage: Stage;
  private readonly outset: Outset;
  private draft: Draft = {};
  private menu!: Menu;

  constructor(
    private readonly session: Session,
    private readonly choices: TurnChoices,
  ) {
    const { stage, offer } = session;
    const goal = goalFor(offer.seat, stage.view.pitch);
    this.stage = stage;
    this.outset = { choices, aids: offer.aids, side: offer.seat, ball: stage.pieces.position.ball, goal };
    const kept = choices.runs.find(({ move }) => move === offer.kept);
    if (kept) void this.stageRun(kept, "dropped");
    else this.revise({});
  }

  tap(at: Point): void {
    this.takeAt(at, this.menu.steps);
  }

  hover(at: Point | undefined): void {
    const step = at && this.stepAt(at, this.menu.steps);
    this.stage.invite(step !== undefined);
    this.preview(step);
  }

  drag(from: Point): Drag {
    const { position } = this.stage.pieces;
    const field = this.stage.fieldAt(from) ?? "";
    const { staged, aimed } = this.draft;
    if (!aimed && field === position.ball && this.menu.forBall.length > 0) return this.dragBall(from);

    const runner = staged && field === endOf(staged.run.route) ? startOf(staged.run.route) : field;
    const mayChoose = !aimed && (!staged || runner !== field || staged.kicks?.length === 0);
    const canRun = this.choices.runs.some((run) => startOf(run.route) === runner);
    if (mayChoose && canRun && pawnOn(position, field)) return this.dragPawn(runner);

    // A finger cannot hover, so sliding it shows what lifting it would do.
    return { move: (to) => this.hover(to), drop: (at) => (at ? this.tap(at) : this.preview(undefined)) };
  }

  targets(): Targets {
    const stepOn = (field: string): Step =>
      this.menu.steps.find((step) => step.field === field) ?? { does: "back", field };
    const { pieces } = this.stage;
    const matters = (step: Step): boolean =>
      step.field === this.outset.ball ||
      Boolean(pawnOn(pieces.position, step.field)) ||
      (step.does === "kick" ? Boolean(step.kick.goal) : step.does === "bounce" || step.does === "shoot");
    return {
      fields: () => this.menu.steps.map(({ field }) => field),
      landmarks: () => this.menu.steps.filter(matters).map(({ field }) => field),
      point: (field) => {
        this.preview(stepOn(field));
        return tellStep(stepOn(field), pieces.position, this.outset.side);
      },
      enter: (field) => this.take(stepOn(field)),
      escape: () => this.takeBack(),
      finish: () => {
        const run = this.draft.staged?.run;
        if (this.draft.aimed) sayInstead(tellDraft(this.draft, pieces.position));
        else if (run?.may_end) this.session.play(run.move);
        else sayInstead(t(run || this.choices.must_kick ? "football.reason.must-kick" : "football.reason.must-move"));
      },
    };
  }

  dropDraft(): void {
    if (this.draft.chosen || this.draft.staged || this.draft.aimed) this.startOver();
  }

  private dragBall(from: Point): Drag {
    if (this.draft.chosen) this.revise({});
    return this.carry("ball", from, this.menu.forBall);
  }

  private dragPawn(field: string): Drag {
    this.take({ does: "choose", field });
    const runs = this.menu.steps.filter((step) => step.does === "run");
    return this.carry(field, this.stage.view.at(field), runs);
  }

  /** A piece that is put back where it was picked up does nothing. */
  private carry(piece: string, home: Point, steps: Step[]): Drag {
    const isHome = (at: Point): boolean => distance(at, home) < TARGET_REACH * 0.7;
    return {
      move: (to) => {
        this.stage.pieces.carry(piece, to);
        showStep(this.stage, isHome(to) ? undefined : this.stepAt(to, steps), this.outset.ball);
      },
      drop: (at) => {
        this.stage.pieces.release();
        this.preview(undefined);
        if (at && !isHome(at)) this.takeAt(at, steps, "dropped");
      },
    };
  }

  private stepAt(at: Point, steps: Step[]): Step | undefined {
    const onlyPawns = !this.draft.chosen && !this.draft.staged && !this.choices.must_kick;
    return stepAt(this.stage, at, steps, this.menu.favoured, onlyPawns ? PAWN_REACH : TARGET_REACH);
  }

  /** With nothing else pointed at, shows the pass that a second tap on the chosen pawn would play. */
  private preview(step: Step | undefined): void {
    if (this.session.offer.signal.aborted) return;
    const pass = passOf(this.draft, this.choices);
    showStep(this.stage, step ?? (pass && kickStep(pass)), bouncesOf(this.draft).at(-1) ?? this.outset.ball);
  }

  private takeAt(at: Point, steps: Step[], how?: "dropped"): void {
    const step = this.stepAt(at, steps);
    if (step) this.take(step, how);
    else explainTap(this.session, this.draft, this.choices, at);
  }

  private take(step: Step, how?: "dropped"): void {
    if (step.does === "kick") void this.kick(step.kick);
    else if (step.does === "run") void this.stageRun(step.run, how);
    else if (step.does === "bounce") void this.bounce(step.field);
    else if (step.does === "shoot") this.shoot(step.field);
    else if (step.does === "unbounce") this.takeBack();
    else this.startOver(step.does === "choose" ? step.field : undefined);
  }

  /** Drops the last bounce, or without one the whole draft. */
  private takeBack(): void {
    const { staged, aimed } = this.draft;
    if (aimed) {
      sound("pick");
      this.announce({ staged, aimed: aimed.length > 1 ? aimed.slice(0, -1) : undefined });
    } else this.startOver();
  }

  private startOver(chosen?: string): void {
    const route = this.draft.staged?.run.route;
    if (route) this.stage.pieces.shift(endOf(route), startOf(route));
    sound("pick");
    this.announce({ chosen });
  }

  private async stageRun(run: Run, how?: "dropped"): Promise<void> {
    const { offer } = this.session;
    const { pieces } = this.stage;
    const draft: Draft = { staged: { run } };
    const arrival = how === "dropped" ? pieces.shift(startOf(run.route), endOf(run.route)) : pieces.run(run.route);
    if (how === "dropped") sound("step");
    this.revise(draft);
    const [onward] = await Promise.all([askOnward(offer, run.move), arrival]);
    if (this.draft === draft && !offer.signal.aborted) this.announce({ staged: { run, ...onward } });
  }

  private async bounce(field: string): Promise<void> {
    const { staged, aimed = [] } = this.draft;
    const draft: Draft = { staged, aimed: [...aimed, { field }] };
    sound("bounce");
    this.revise(draft);
    const onward = await askOnward(this.session.offer, staged?.run.move ?? "", bouncesOf(draft));
    if (this.draft === draft) this.announce({ staged, aimed: [...aimed, { field, ...onward }] });
  }

  private shoot(field: string): void {
    const kick = kicksOf(this.draft, this.choices).find(({ route }) => endOf(route) === field);
    if (kick) void this.kick(kick);
    else explainTap(this.session, this.draft, this.choices, this.stage.view.at(field));
  }

  private async kick(kick: Kick): Promise<void> {
    if (kick.own_goal && !(await confirmOwnGoal(this.session.offer.signal))) return;
    this.session.play(kick.move);
  }

  private announce(draft: Draft): void {
    this.revise(draft);
    const aims = this.outset.aids === "aim" && !draft.aimed && isKicking(draft, this.choices);
    sayInstead(sentences(tellDraft(draft, this.stage.pieces.position), aims && t("football.aim.first")));
  }

  private revise(draft: Draft): void {
    this.draft = draft;
    this.session.offer.keep?.(draft.staged?.run.move ?? (draft.aimed && ""));
    this.menu = menuOf(draft, this.outset);
    showDraft(this.stage, draft, this.outset, this.menu.marked);
    this.preview(undefined);
    showButtons(this.session, draft, this.choices, () => this.takeBack());
  }
}
