import { sayInstead } from "../../../access/voice";
import { fill, setAttributes, svg } from "../../../core/dom";
import { sound } from "../../../core/sound";
import { t } from "../../../core/text";
import { takeKeys, watchKeys } from "../../keyboard";
import { type Drag, distance, type Gestures, nearest, type Point, watchPointer } from "../../pointer";
import { atFoot } from "../art/figures";
import { drawCoordinates, drawGround } from "../art/ground";
import { drawRing } from "../art/marks";
import { group, placed } from "../art/shapes";
import { builtInPitch } from "../built-in";
import type { Pitch } from "../pitch";
import { Cursor, type Targets } from "../play/cursor";
import { Pieces } from "../play/pieces";
import { TARGET_REACH } from "../play/taps";
import { type Position, pawnOn } from "../position";
import { tellField } from "../speech/looking";
import { pawnName } from "../speech/moves";
import { View, viewBox } from "../view";

const BALL = "ball";

/** A pitch whose pieces go wherever they are dragged, or tapped to. A piece is named by its field, or is BALL. */
export class Arrangement implements Gestures {
  readonly element = svg("svg", { class: "fb-board", "aria-label": t("football.pitch") });
  private readonly cues = group("cues");
  private view = new View(builtInPitch("classic"), "home");
  private pieces = new Pieces(this.view);
  private chosen?: string;
  private readonly cursor = new Cursor(() => this.view);

  constructor(private readonly onMove: () => void) {
    watchPointer(this.element, this, new AbortController().signal);
    takeKeys(this.element);
    watchKeys(this.element, this.cursor.keys(this.targets(), "d4"));
  }

  get pitch(): Pitch {
    return this.view.pitch;
  }

  get position(): Position {
    return this.pieces.position;
  }

  show(pitch: Pitch, position: Position): void {
    this.view = new View(pitch, "home");
    this.pieces = new Pieces(this.view);
    this.pieces.show(position);
    this.choose(undefined);
    setAttributes(this.element, { viewBox: viewBox(this.view.box) });
    fill(
      this.element,
      drawGround(this.view),
      drawCoordinates(this.view),
      this.cues,
      this.pieces.element,
      this.cursor.element,
    );
    this.cursor.hide();
  }

  tap(at: Point): void {
    const field = this.fieldAt(at);
    const { chosen, position } = this;
    if (chosen && field && this.move(chosen, field)) return;
    sound("pick");
    // A finger cannot tell a pawn from the ball at its foot, so taps go from the ball to the pawn to neither.
    if (field !== position.ball) this.choose(field === chosen ? undefined : this.pieceAt(at));
    else if (chosen === BALL) this.choose(pawnOn(position, field)?.field);
    else this.choose(chosen === field ? undefined : BALL);
  }

  hover(at: Point | undefined): void {
    this.element.classList.toggle("fb-inviting", Boolean(at && (this.chosen ?? this.pieceAt(at))));
  }

  drag(from: Point): Drag | undefined {
    const piece = this.pieceAt(from);
    if (!piece) return undefined;
    this.choose(undefined);
    return {
      move: (to) => {
        const field = this.fieldAt(to);
        this.pieces.carry(piece, to);
        fill(this.cues, field && this.hasRoom(piece, field) && placed(this.view.at(field), drawRing("chosen")));
      },
      drop: (at) => {
        const field = at && this.fieldAt(at);
        this.pieces.release();
        this.choose(undefined);
        if (field) this.move(piece, field);
      },
    };
  }

  private targets(): Targets {
    const point = (field: string): string => tellField(this.pitch, this.position, field) ?? field;
    return {
      fields: () => this.pitch.fields.filter(({ kind }) => kind !== "blue").map(({ name }) => name),
      landmarks: () => [this.position.ball, ...this.position.pawns.map(({ field }) => field)],
      point,
      enter: (field) => {
        this.tap(this.view.at(field));
        const pawn = pawnOn(this.position, this.chosen ?? "");
        const piece = pawn ? pawnName(pawn) : t("access.football.ball", { field });
        sayInstead(this.chosen ? t("access.football.chosen", { pawn: piece }) : point(field));
      },
      escape: () => this.choose(undefined),
    };
  }

  private fieldAt(at: Point): string | undefined {
    const fields = this.pitch.fields.filter((field) => field.kind !== "blue");
    return nearest(fields, at, (field) => this.view.place(field), TARGET_REACH)?.name;
  }

  private pieceAt(at: Point): string | undefined {
    const field = this.fieldAt(at) ?? "";
    const pawn = pawnOn(this.position, field)?.field;
    if (field !== this.position.ball) return pawn;
    const centre = this.view.at(field);
    return pawn && distance(at, centre) < distance(at, atFoot(centre)) ? pawn : BALL;
  }

  private hasRoom(piece: string, field: string): boolean {
    return piece === BALL ? field !== this.position.ball : !pawnOn(this.position, field);
  }

  private move(piece: string, field: string): boolean {
    if (!this.hasRoom(piece, field)) return false;
    if (piece === BALL) this.pieces.show({ ...this.position, ball: field });
    else this.pieces.shift(piece, field);
    sound("step");
    this.choose(undefined);
    this.onMove();
    return true;
  }

  private choose(piece: string | undefined): void {
    this.chosen = piece;
    const at = piece && (piece === BALL ? this.pieces.restOfBall(this.position.ball) : this.view.at(piece));
    fill(this.cues, at && placed(at, drawRing(piece === BALL ? "kicker" : "chosen")));
  }
}
