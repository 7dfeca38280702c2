import { fill, html, refiller, setAttributes } from "../core/dom";
import { t } from "../core/text";
import { type Cell, cellOf, nameOf } from "../games/football/pitch";
import type { Draft } from "./draft";
import { Hold } from "./hold";
import { drawSketch, fitSheet } from "./picture";
import { adjacent, sameCell } from "./sketch";
import { describe, type Tools, toolForKey } from "./tools";

const ARROWS: Record<string, [columns: number, rows: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, Infinity],
  PageDown: [0, -Infinity],
};

function cellUnder(target: EventTarget | null): Cell | undefined {
  const field = target instanceof HTMLElement && target.dataset.field;
  return field ? cellOf(field) : undefined;
}

/** The picture, under a button for each field, so that a finger, a mouse, keys and a screen reader all work alike. */
export class Grid {
  private readonly picture = html("div");
  private readonly buttons = html("div", {
    class: "fields",
    role: "grid",
    "aria-label": t("pitch.fields"),
    "aria-describedby": "pitch-keys",
    onclick: (event: MouseEvent) => this.clicked(event),
    onkeydown: (event: KeyboardEvent) => this.pressed(event),
    onpointerdown: (event: PointerEvent) => this.began(event),
    onpointermove: (event: PointerEvent) => this.dragged(event),
    onpointerup: () => this.released(),
    onpointercancel: () => this.hold.end(),
  });
  private readonly hold = new Hold(this.buttons);
  private readonly refill = refiller(this.buttons);
  private readonly sheet = html("div", { class: "sheet" }, this.picture, this.buttons);
  readonly element = html("div", { class: "sheet-frame" }, this.sheet);
  private cursor: Cell = { column: 1, row: 1 };
  private stroke: { start: Cell; last: Cell; changed: boolean; dragged: boolean } | undefined;

  constructor(
    private readonly draft: Draft,
    private readonly tools: Tools,
  ) {}

  draw(faults: Cell[]): void {
    const { sketch } = this.draft;
    const hadFocus = this.buttons.contains(document.activeElement);
    const lines = this.tools.tool === "lines";
    fitSheet(this.sheet, sketch);
    fill(this.picture, drawSketch(sketch, this.tools.from, faults));
    const place = (cell: Cell): HTMLElement =>
      html("div", { role: "gridcell" }, html("button", { type: "button", "data-field": nameOf(cell) }));
    this.refill([sketch.columns, sketch.rows], () =>
      Array.from({ length: sketch.rows }, (_, row) =>
        html("div", { role: "row" }, ...sketch.cells.filter((cell) => cell.row === row).map(place)),
      ).reverse(),
    );
    for (const button of this.buttons.querySelectorAll("button")) {
      setAttributes(button, { tabindex: -1, "aria-label": describe(sketch, cellUnder(button) as Cell, lines) });
    }
    this.moveTo(this.cursor, hadFocus);
    this.element.classList.toggle("switching", lines);
  }

  moveTo({ column, row }: Cell, focus = true): void {
    const within = (n: number, size: number): number => Math.max(0, Math.min(n, size - 1));
    this.cursor = { column: within(column, this.draft.sketch.columns), row: within(row, this.draft.sketch.rows) };
    this.buttons.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    const button = this.buttons.querySelector<HTMLElement>(`[data-field="${nameOf(this.cursor)}"]`);
    button?.setAttribute("tabindex", "0");
    if (focus) button?.focus();
  }

  private clicked(event: MouseEvent): void {
    const cell = cellUnder(event.target);
    if (!cell || (event.detail > 0 && this.stroke?.dragged)) return;
    this.moveTo(cell, false);
    this.tools.use(cell);
  }

  private pressed(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [step, tool] = [ARROWS[event.key], toolForKey(event)];
    const { column, row } = cellUnder(event.target) ?? this.cursor;
    if (step) this.moveTo({ column: column + step[0], row: row + step[1] });
    else if (tool) this.tools.use({ column, row }, tool);
    else if (event.key === "Escape" && this.tools.from) this.tools.use(this.tools.from);
    else return;
    event.preventDefault();
  }

  private began(event: PointerEvent): void {
    const start = event.isPrimary && event.button === 0 ? cellUnder(event.target) : undefined;
    const begin = (): void => {
      this.stroke = start && { start, last: start, changed: false, dragged: false };
    };
    this.stroke = undefined;
    if (event.pointerType === "mouse") begin();
    else this.hold.await(event, begin);
  }

  private dragged(event: PointerEvent): void {
    const { stroke, tools } = this;
    const cell = cellUnder(document.elementFromPoint(event.clientX, event.clientY));
    if (!stroke || !cell || event.buttons === 0 || sameCell(cell, stroke.last)) return;
    if (tools.tool !== "lines") {
      // A fast drag skips fields, so those between two events are painted too.
      const { last } = stroke;
      const steps = Math.max(Math.abs(cell.column - last.column), Math.abs(cell.row - last.row));
      for (let i = stroke.dragged ? 1 : 0; i <= steps; i++) {
        const part = (from: number, to: number): number => Math.round(from + ((to - from) * i) / steps);
        const on = { column: part(last.column, cell.column), row: part(last.row, cell.row) };
        stroke.changed = tools.use(on, tools.tool, stroke.changed) || stroke.changed;
      }
    }
    [stroke.last, stroke.dragged] = [cell, true];
  }

  /** Only the end of a drag chooses the line, since a diagonal drag crosses other fields. */
  private released(): void {
    const { stroke, tools } = this;
    this.hold.end();
    if (tools.tool !== "lines" || !stroke?.dragged || !adjacent(stroke.start, stroke.last)) return;
    tools.from = stroke.start;
    tools.use(stroke.last);
  }
}
