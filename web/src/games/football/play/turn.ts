import { sayInstead } from "../../../access/voice";
import { sound } from "../../../core/sound";
import { t } from "../../../core/text";
import { type Drag, distance, type Gestures, nearest, type Point } from "../../pointer";
import { pawnOn } from "../position";
import { tellDraft, tellStep } from "../speech/steps";
import { endOf, type Kick, type Run, type Side, startOf, type TurnChoices } from "../wire";
import type { Targets } from "./cursor";
import { type Draft, kickStep, kicksOf, passOf, type Step, stepsOf } from "./draft";
import { showDraft, showStep } from "./hints";
import { confirmOwnGoal, explainTap } from "./refusals";
import type { Session } from "./session";
import type { Stage } from "./stage";
import { PAWN_REACH, TARGET_REACH } from "./taps";

/** Takes a person's run and kick. */
export class Turn implements Gestures {
  private readonly stage: Stage;
  private readonly side: Side;
  private draft: Draft = {};

  constructor(
    private readonly session: Session,
    private readonly choices: TurnChoices,
  ) {
    this.stage = session.stage;
    this.side = session.offer.seat as Side;
    this.revise({});
  }

  tap(at: Point): void {
    const step = this.stepAt(at, this.steps());
    if (step) this.take(step);
    else explainTap(this.session, this.draft, this.choices, at);
  }

  hover(at: Point | undefined): void {
    const step = at && this.stepAt(at, this.steps());
    this.stage.invite(step !== undefined);
    this.aim(step);
  }

  drag(from: Point): Drag {
    const { position } = this.stage.pieces;
    const field = this.stage.fieldAt(from) ?? "";
    if (field === position.ball && kicksOf(this.draft, this.choices).length > 0) return this.dragBall(from);

    const { staged } = this.draft;
    const runner = staged && field === endOf(staged.run.route) ? startOf(staged.run.route) : field;
    const mayChoose = !staged || runner !== field || staged.kicks?.length === 0;
    const canRun = this.choices.runs.some((run) => startOf(run.route) === runner);
    if (mayChoose && canRun && pawnOn(position, field)) return this.dragPawn(runner);

    // A finger cannot hover, so sliding it shows what lifting it would do.
    return { move: (to) => this.hover(to), drop: (at) => (at ? this.tap(at) : this.aim(undefined)) };
  }

  targets(): Targets {
    const stepOn = (field: string): Step =>
      this.steps().find((step) => step.field === field) ?? { does: "back", field };
    const { pieces } = this.stage;
    const stands = ({ field }: Step): boolean =>
      field === pieces.position.ball || Boolean(pawnOn(pieces.position, field));
    return {
      fields: () => this.steps().map(({ field }) => field),
      landmarks: () =>
        this.steps()
          .filter((step) => stands(step) || (step.does === "kick" && step.kick.goal))
          .map(({ field }) => field),
      point: (field) => {
        this.aim(stepOn(field));
        return tellStep(stepOn(field), pieces.position, this.side);
      },
      enter: (field) => this.take(stepOn(field)),
      escape: () => this.startOver(),
      finish: () => {
        const run = this.draft.staged?.run;
        if (run?.may_end) this.session.play(run.move);
        else sayInstead(t(run || this.choices.must_kick ? "football.reason.must-kick" : "football.reason.must-move"));
      },
    };
  }

  dropDraft(): void {
    if (this.draft.chosen || this.draft.staged) this.startOver();
  }

  private dragBall(from: Point): Drag {
    if (this.draft.chosen) this.revise({});
    const kicks = kicksOf(this.draft, this.choices).map(kickStep);
    return this.carry("ball", from, kicks, (step) => this.take(step));
  }

  private dragPawn(field: string): Drag {
    this.take({ does: "choose", field });
    const runs = this.steps().filter((step) => step.does === "run");
    return this.carry(field, this.stage.view.at(field), runs, (step) => void this.stageRun(step.run, "dropped"));
  }

  /** A piece that is put back where it was picked up does nothing. */
  private carry<S extends Step>(piece: string, home: Point, steps: S[], take: (step: S) => void): Drag {
    const isHome = (at: Point): boolean => distance(at, home) < TARGET_REACH * 0.7;
    return {
      move: (to) => {
        this.stage.pieces.carry(piece, to);
        showStep(this.stage, isHome(to) ? undefined : this.stepAt(to, steps));
      },
      drop: (at) => {
        this.stage.pieces.release();
        this.aim(undefined);
        if (!at || isHome(at)) return;
        const step = this.stepAt(at, steps);
        if (step) take(step);
        else explainTap(this.session, this.draft, this.choices, at);
      },
    };
  }

  private steps(): Step[] {
    return stepsOf(this.draft, this.choices, this.stage.pieces.position.ball);
  }

  private stepAt<S extends Step>(at: Point, steps: S[]): S | undefined {
    const { pieces, view } = this.stage;
    const field = this.stage.fieldAt(at) ?? "";
    // A tap on a piece means that piece, and must not slip to a field beside it.
    const onPiece = field === pieces.position.ball || pawnOn(pieces.position, field);
    if (onPiece) return steps.find((step) => step.field === field);
    const onlyPawns = !this.draft.chosen && !this.draft.staged && !this.choices.must_kick;
    return nearest(steps, at, (step) => view.at(step.field), onlyPawns ? PAWN_REACH : TARGET_REACH);
  }

  /** With nothing else pointed at, shows the pass that a second tap on the chosen pawn would play. */
  private aim(step: Step | undefined): void {
    if (this.session.offer.signal.aborted) return;
    const pass = passOf(this.draft, this.choices);
    showStep(this.stage, step ?? (pass && kickStep(pass)));
  }

  private take(step: Step): void {
    if (step.does === "kick") void this.kick(step.kick);
    else if (step.does === "run") void this.stageRun(step.run, "tapped");
    else this.startOver(step.does === "choose" ? step.field : undefined);
  }

  private startOver(chosen?: string): void {
    const route = this.draft.staged?.run.route;
    if (route) this.stage.pieces.shift(endOf(route), startOf(route));
    sound("pick");
    this.revise({ chosen });
    sayInstead(tellDraft(this.draft, this.stage.pieces.position));
  }

  private async stageRun(run: Run, how: "tapped" | "dropped"): Promise<void> {
    const { offer } = this.session;
    const { pieces } = this.stage;
    const draft: Draft = { staged: { run } };
    const arrival = how === "tapped" ? pieces.run(run.route) : pieces.shift(startOf(run.route), endOf(run.route));
    if (how === "dropped") sound("step");
    this.revise(draft);
    const [{ kicks }] = await Promise.all([offer.choices<TurnChoices>(run.move), arrival]);
    if (this.draft !== draft || offer.signal.aborted) return;
    this.revise({ staged: { run, kicks } });
    sayInstead(tellDraft(this.draft, pieces.position));
  }

  private async kick(kick: Kick): Promise<void> {
    if (kick.own_goal && !(await confirmOwnGoal(this.session.offer.signal))) return;
    this.session.play(kick.move);
  }

  private revise(draft: Draft): void {
    this.draft = draft;
    showDraft(this.stage, draft, this.choices, this.side);
    this.aim(undefined);

    const { controls, play } = this.session;
    const run = draft.staged?.kicks && draft.staged.run;
    const pass = passOf(draft, this.choices);
    const back = { icon: "undo", look: "round", press: () => this.startOver() } as const;
    controls.show(
      run && { ...back, action: "undo-run", label: t("football.action.undoRun") },
      run?.may_end && {
        action: "end-turn",
        label: t("football.action.endTurn"),
        icon: "check",
        look: draft.staged?.kicks?.length ? undefined : "primary",
        press: () => play(run.move),
      },
      Boolean(draft.chosen) &&
        this.choices.must_kick && { ...back, action: "back-to-kick", label: t("football.action.backToKick") },
      pass && { action: "pass-ball", label: t("football.action.pass"), look: "primary", press: () => play(pass.move) },
    );
  }
}
