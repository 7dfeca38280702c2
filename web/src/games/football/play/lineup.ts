import { say, sayInstead } from "../../../access/voice";
import { sentences } from "../../../access/words";
import { fill } from "../../../core/dom";
import { sound } from "../../../core/sound";
import { t } from "../../../core/text";
import type { Offer } from "../../contract";
import { type Drag, type Gestures, nearest, type Point } from "../../pointer";
import { drawMove } from "../art/marks";
import { type Pawn, parseTeam, pawnOn } from "../position";
import { tellRoutes, tellTeam } from "../speech/moves";
import { tellDraft, tellStep } from "../speech/steps";
import { detailOf, type LineUpChoices, type Side } from "../wire";
import { footCue, ghost, pawnCue } from "./cues";
import type { Targets } from "./cursor";
import { explainMove, type Session } from "./session";
import type { Stage } from "./stage";
import { PAWN_REACH, TARGET_REACH } from "./taps";

/** A line-up that the person has already made here comes before the suggested one, if it is still legal. */
export async function firstLineUp(offer: Offer, { suggested }: LineUpChoices): Promise<string> {
  const own = offer.kept ?? offer.withdrawn;
  return own?.startsWith("=") && !(await offer.preview(own)).illegal ? own.slice(1) : suggested;
}

/** Lets a person rearrange the suggested line-up, and accept it. */
export class LineUp implements Gestures {
  private readonly stage: Stage;
  private readonly side: Side;
  private chosen?: Pawn;

  constructor(
    private readonly session: Session,
    private readonly choices: LineUpChoices,
    first: string,
  ) {
    this.stage = session.stage;
    this.side = session.offer.seat as Side;
    const { pieces } = this.stage;
    pieces.show({ ...pieces.position, pawns: [...pieces.position.pawns, ...parseTeam(first, this.side)] });
    session.controls.show({
      action: "ready",
      label: t("football.action.ready"),
      icon: "check",
      look: "primary",
      press: () => session.play(this.notation()),
    });
    this.choose(undefined);
    void this.judge();
  }

  tap(at: Point): void {
    const field = this.aimedAt(at);
    const pawn = this.team().find((pawn) => pawn.field === field);
    if (pawn) this.pick(pawn.field === this.chosen?.field ? undefined : pawn);
    else this.place(field, at);
  }

  hover(at: Point | undefined): void {
    const field = at && this.aimedAt(at);
    this.stage.invite(field !== undefined);
    this.stage.showAim(field && this.chosen && this.places().includes(field) && ghost(this.stage, this.chosen, field));
  }

  drag(from: Point): Drag | undefined {
    const pawn = nearest(this.team(), from, ({ field }) => this.stage.view.at(field), TARGET_REACH);
    if (!pawn || !this.isFree(pawn)) return undefined;
    this.pick(pawn);
    return {
      move: (to) => {
        this.stage.pieces.carry(pawn.field, to);
        this.hover(to);
      },
      drop: (at) => {
        this.stage.pieces.release();
        if (at && this.aimedAt(at) !== pawn.field) this.place(this.aimedAt(at), at);
      },
    };
  }

  targets(): Targets {
    const { pieces, view } = this.stage;
    const movable = (): string[] =>
      this.team()
        .filter((pawn) => this.isFree(pawn))
        .map(({ field }) => field);
    return {
      fields: () => [...movable(), ...this.places()],
      landmarks: movable,
      point: (field) => {
        this.hover(view.at(field));
        return pawnOn(pieces.position, field) ? tellStep({ does: "choose", field }, pieces.position, this.side) : field;
      },
      enter: (field) => {
        this.tap(view.at(field));
        sayInstead(this.chosen ? tellDraft({ chosen: field }, pieces.position) : tellTeam(this.team()));
      },
      escape: () => {
        this.choose(undefined);
        sayInstead(tellDraft({}, pieces.position));
      },
      finish: () => this.session.play(this.notation()),
    };
  }

  private team(): Pawn[] {
    return this.stage.pieces.position.pawns.filter((pawn) => pawn.side === this.side);
  }

  /** The pawn that kicks off has only one place. */
  private isFree(pawn: Pawn): boolean {
    return !(this.choices.kicks_off && pawn.field === this.stage.pieces.position.ball);
  }

  private places(): string[] {
    if (!this.chosen) return [];
    const allowed = this.chosen.keeper ? this.choices.keeper : this.choices.outfield;
    return allowed.filter((field) => !pawnOn(this.stage.pieces.position, field));
  }

  private aimedAt(at: Point): string | undefined {
    const fields = [...this.team().map((pawn) => pawn.field), ...this.places()];
    return nearest(fields, at, (field) => this.stage.view.at(field), this.chosen ? TARGET_REACH : PAWN_REACH);
  }

  /** Writes the line-up, with the chosen pawn on another field if one is given. */
  private notation(instead?: string): string {
    return `=${this.team().map(({ field }) => (instead && field === this.chosen?.field ? instead : field))}`;
  }

  private pick(pawn: Pawn | undefined): void {
    if (pawn && !this.isFree(pawn)) {
      this.stage.refuse(t("football.reason.centre-empty"), pawn.field);
      return;
    }
    sound("pick");
    this.choose(pawn);
  }

  private choose(pawn: Pawn | undefined): void {
    const { stage } = this;
    this.chosen = pawn;
    const ringed = pawn ? [pawn] : this.team().filter((member) => this.isFree(member));
    stage.clearHints();
    fill(
      stage.cues,
      ...ringed.map(({ field }) => pawnCue(stage, field, pawn ? "chosen" : "ready")),
      ...this.places().map((field) => footCue(stage, field, this.side, "place")),
    );
  }

  private place(field: string | undefined, at: Point): void {
    if (!this.chosen) return;
    if (field && this.places().includes(field)) {
      this.stage.pieces.shift(this.chosen.field, field);
      this.session.offer.keep?.(this.notation());
      sound("step");
      this.choose(undefined);
      void this.judge();
      return;
    }
    const tapped = field ?? this.stage.fieldAt(at);
    if (tapped) void explainMove(this.session, this.notation(tapped), tapped);
  }

  /** Draws the shot, if there is one, with which the other side would score from the kick-off. Whoever aims has to see it alone. */
  private async judge(): Promise<void> {
    const { table, caution: layer, view } = this.stage;
    const lineUp = this.notation();
    fill(layer);
    table.prompt(t("football.prompt.lineUp"));
    if (this.session.offer.aids === "aim") return;
    const { caution } = await this.session.offer.preview(lineUp);
    if (!caution || lineUp !== this.notation()) return;
    fill(layer, drawMove(view, detailOf(caution), "danger"));
    table.prompt(t("football.prompt.concedes"), "warning");
    say(sentences(t("football.prompt.concedes"), tellRoutes(detailOf(caution), this.stage.pieces.position)));
  }
}
