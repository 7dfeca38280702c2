import { html, svg } from "../core/dom";
import { t } from "../core/text";
import { type Cell, KINDS, MARKS, nameOf } from "../games/football/pitch";
import { latinOf } from "../games/keyboard";
import type { Draft } from "./draft";
import { AXES, type Axis, paint, toggleLine } from "./edits";
import { adjacent, type Sketch, sameCell } from "./sketch";

const TOOLS = [...KINDS, "none", "lines"] as const;
export type Tool = (typeof TOOLS)[number];

const toolName = (tool: Tool): string => (tool === "lines" ? t("pitch.tool.lines") : t(`pitch.kind.${tool}`));

export function toolForKey(event: KeyboardEvent): Tool | undefined {
  if (event.key === "Delete" || event.key === "Backspace") return "none";
  return KINDS.find((kind) => MARKS[kind].toLowerCase() === latinOf(event));
}

export function describe(sketch: Sketch, cell: Cell, withLines: boolean): string {
  const values = { field: nameOf(cell), kind: t(`pitch.kind.${sketch.kindAt(cell) ?? "none"}`) };
  if (!withLines || !sketch.kindAt(cell)) return t("pitch.field", values);
  const joined = sketch.around(cell).filter((to) => sketch.joined(cell, to));
  const neighbours = joined.map(nameOf).join(" ");
  return t(neighbours ? "pitch.field.lines" : "pitch.field.noLines", { ...values, neighbours });
}

/** The letter is the key that paints it and its mark in a file, and tells the colours apart. */
function swatch(tool: Tool): SVGSVGElement {
  const sign =
    tool === "lines" || tool === "none"
      ? svg("path", { d: tool === "lines" ? "M5 14h18M14 5v18M7 7l14 14M7 21L21 7" : "M9 9l10 10M9 19L19 9" })
      : svg("text", { x: 14, y: 14.5 }, MARKS[tool].toUpperCase());
  return svg(
    "svg",
    { class: "fb-picture swatch", "data-tool": tool, viewBox: "0 0 28 28", "aria-hidden": "true" },
    svg("circle", { cx: 14, cy: 14, r: 13 }),
    sign,
  );
}

/** The palette, and what its tool does to a field. */
export class Tools {
  readonly element: HTMLElement;
  readonly hint = html("p", { class: "hint" });
  readonly mirrors = new Set<Axis>(AXES);
  tool: Tool = "violet";
  /** The field from which a line is being switched. */
  from: Cell | undefined;

  constructor(
    private readonly draft: Draft,
    private readonly changed: () => void,
    private readonly announce: (text: string) => void,
  ) {
    const chip = (tool: Tool): HTMLElement =>
      html(
        "label",
        { class: "chip", title: toolName(tool) },
        html("input", {
          type: "radio",
          name: "tool",
          value: tool,
          checked: tool === this.tool,
          onchange: () => {
            this.pick(tool);
            changed();
          },
        }),
        swatch(tool),
        html("span", {}, toolName(tool)),
      );
    this.element = html(
      "div",
      { class: "palette", role: "radiogroup", "aria-label": t("pitch.tool") },
      ...TOOLS.map(chip),
    );
    this.pick(this.tool);
  }

  private pick(tool: Tool): void {
    [this.tool, this.from] = [tool, undefined];
    this.hint.textContent =
      tool === "lines" ? t("pitch.tool.hint.lines") : t("pitch.tool.hint.paint", { kind: toolName(tool) });
  }

  /** Reports whether the pitch changed. */
  use(cell: Cell, tool = this.tool, mergeWithLast = false): boolean {
    if (tool === "lines") return this.useLines(cell);
    const changed = this.draft.edit(
      (sketch) => paint(sketch, cell, tool === "none" ? undefined : tool, this.mirrors),
      mergeWithLast,
    );
    this.announce(describe(this.draft.sketch, cell, false));
    return changed;
  }

  /** The first field stays chosen, so that several of its lines can be switched in a row. */
  private useLines(cell: Cell): boolean {
    const { from, draft } = this;
    if (from && draft.sketch.kindAt(from) && draft.sketch.kindAt(cell) && adjacent(from, cell)) {
      draft.edit((sketch) => toggleLine(sketch, from, cell, this.mirrors));
      const ends = { from: nameOf(from), to: nameOf(cell) };
      this.announce(t(draft.sketch.joined(from, cell) ? "pitch.line.on" : "pitch.line.off", ends));
      return true;
    }
    this.from = draft.sketch.kindAt(cell) && !(from && sameCell(from, cell)) ? cell : undefined;
    this.announce(this.from ? t("pitch.line.from", { field: nameOf(cell) }) : t("pitch.tool.hint.lines"));
    this.changed();
    return false;
  }
}
