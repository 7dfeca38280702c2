import type { Illegal } from "../../../api/types";
import { type Child, fill, setAttributes, svg } from "../../../core/dom";
import { t } from "../../../core/text";
import type { Table } from "../../contract";
import { nearest, type Point } from "../../pointer";
import { drawCoordinates, drawGround } from "../art/ground";
import { drawRing } from "../art/marks";
import { group, placed } from "../art/shapes";
import { pitchOf } from "../built-in";
import { STEP, translate, View, viewBox } from "../view";
import type { Side } from "../wire";
import { Cursor } from "./cursor";
import { Pieces } from "./pieces";

const OBSTACLE_MS = 1600;
/** The classic pitch's length, which is as much as a phone shows in comfort. */
const LONGEST_SIDE_UNZOOMED = 15;
const LABEL = { height: 24, padding: 10, lift: 36 };

/** The live pitch, in layers. */
export class Stage {
  readonly view: View;
  readonly pieces: Pieces;
  readonly cursor = new Cursor(() => this.view);
  readonly element: SVGSVGElement;
  /** The recent moves. */
  readonly trail = group("trail");
  /** The shot that a line-up would concede. */
  readonly caution = group("trail");
  /** The coach's marks. */
  readonly coaching = group("coaching");
  /** What can be tapped. */
  readonly cues = group("cues");
  /** What the tap that is being aimed would do. */
  private readonly aim = group("aim");
  private readonly label = group("label");
  private readonly obstacle = group("obstacle");

  constructor(readonly table: Table) {
    this.view = new View(pitchOf(table.match), table.bottom as Side);
    this.pieces = new Pieces(this.view);
    this.element = svg(
      "svg",
      { class: "fb-board", viewBox: viewBox(this.view.box), role: "img", "aria-label": t("football.pitch") },
      drawGround(this.view),
      drawCoordinates(this.view),
      this.trail,
      this.caution,
      this.coaching,
      this.cues,
      this.aim,
      this.pieces.element,
      this.obstacle,
      this.cursor.element,
      this.label,
    );
    const { columns, rows } = this.view.pitch;
    this.element.classList.toggle("fb-large", Math.max(columns, rows) > LONGEST_SIDE_UNZOOMED);
  }

  /** Returns the field nearest to a place on the pitch. */
  fieldAt(at: Point): string | undefined {
    return nearest(this.view.pitch.fields, at, (field) => this.view.place(field), STEP)?.name;
  }

  /** Returns a field's element, for a bubble to point at. */
  spot(field: string): Element {
    return this.element.querySelector(`[data-spot="${field}"]`) ?? this.element;
  }

  showAim(...marks: Child[]): void {
    fill(this.aim, ...marks);
    fill(this.label);
  }

  /** Writes a word or two above a field, or below it at the far end. It lasts until the aim changes. */
  showLabel(field: string, words: string): void {
    const text = svg("text", {}, words);
    fill(this.label, text);
    const { height, padding, lift } = LABEL;
    const half = text.getComputedTextLength() / 2 + padding;
    text.before(svg("rect", { x: -half, y: -height / 2, width: 2 * half, height, rx: height / 2 }));
    const { box } = this.view;
    const at = this.view.at(field);
    const x = Math.max(box.x + half, Math.min(at.x, box.x + box.width - half));
    setAttributes(this.label, { transform: translate({ x, y: at.y < STEP ? at.y + lift : at.y - lift }) });
  }

  /** Gives a mouse the hand that says "this can be clicked". */
  invite(inviting: boolean): void {
    this.element.classList.toggle("fb-inviting", inviting);
  }

  /** Rings the obstacle, or else the field that was tapped, and says why not. */
  refuse(why: Illegal | string, tapped: string): void {
    const field = (typeof why !== "string" && why.at) || tapped;
    const ring = placed(this.view.at(field), drawRing("refused"));
    fill(this.obstacle, ring);
    setTimeout(() => ring.remove(), OBSTACLE_MS);
    this.table.explain(why, ring);
  }

  clearHints(): void {
    this.cursor.hide();
    fill(this.cues);
    fill(this.obstacle);
    this.showAim();
    this.invite(false);
  }
}
