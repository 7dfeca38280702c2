import { type ButtonSpec, button } from "../core/buttons";
import { type Child, html } from "../core/dom";
import { t } from "../core/text";
import type { Draft } from "./draft";
import { AXES, type Axis, applyPattern, copyHalf, type Extent, PATTERNS, resize, SIZES } from "./edits";
import type { Sketch } from "./sketch";

const EXTENTS: Extent[] = ["columns", "rows"];

const group = (legend: string, ...content: Child[]): HTMLElement =>
  html("fieldset", { class: "question" }, html("legend", {}, legend), ...content);

/** The changes to the whole pitch: mirrors, lines and size. */
export class ShapePanel {
  readonly element: HTMLElement;
  private readonly sizes = { columns: html("output"), rows: html("output") };

  constructor(
    private readonly draft: Draft,
    mirrors: Set<Axis>,
    announce: (text: string) => void,
  ) {
    const editing = (spec: ButtonSpec, change: (sketch: Sketch) => void): HTMLElement =>
      button(spec, () => draft.edit(change) && announce(t("pitch.done", { action: spec.label })));
    const mirror = (axis: Axis): HTMLElement =>
      html(
        "label",
        { class: "chip" },
        html("input", {
          type: "checkbox",
          name: `mirror-${axis}`,
          checked: mirrors.has(axis),
          onchange: () => mirrors.delete(axis) || mirrors.add(axis),
        }),
        html("span", {}, t(`pitch.mirror.${axis}`)),
      );
    const copy = (axis: Axis): HTMLElement =>
      editing({ action: `copy-${axis}`, label: t(`pitch.mirror.copy.${axis}`) }, (sketch) => copyHalf(sketch, axis));
    const patterns = PATTERNS.map((pattern) =>
      editing({ action: `lines-${pattern}`, label: t(`pitch.pattern.${pattern}`) }, (sketch) =>
        applyPattern(sketch, pattern),
      ),
    );
    const stepper = (extent: Extent): HTMLElement =>
      html("div", { class: "stepper" }, this.step(extent, -1), this.sizes[extent], this.step(extent, 1));
    this.element = html(
      "section",
      { class: "card shaping" },
      group(
        t("pitch.mirror"),
        html("div", { class: "chips" }, ...AXES.map(mirror)),
        html("div", { class: "buttons" }, ...AXES.map(copy)),
      ),
      group(t("pitch.pattern"), html("div", { class: "buttons" }, ...patterns)),
      group(t("pitch.size"), ...EXTENTS.map(stepper)),
    );
  }

  draw(): void {
    for (const extent of EXTENTS) {
      const text = t(`pitch.size.${extent}`, { count: this.draft.sketch[extent] });
      if (this.sizes[extent].value !== text) this.sizes[extent].value = text;
      for (const change of [-1, 1]) {
        // `disabled` would drop the keyboard's focus at the last step.
        this.element
          .querySelector(`[data-action="${extent}-${change > 0 ? "more" : "less"}"]`)
          ?.setAttribute("aria-disabled", String(!this.allows(extent, change)));
      }
    }
  }

  private allows(extent: Extent, change: number): boolean {
    const size = this.draft.sketch[extent];
    return change > 0 ? size < SIZES.max : size > SIZES.min;
  }

  private step(extent: Extent, change: 1 | -1): HTMLElement {
    const way = change > 0 ? "more" : "less";
    return button(
      { action: `${extent}-${way}`, label: t(`pitch.size.${extent}.${way}`) },
      () => this.allows(extent, change) && this.draft.edit((sketch) => resize(sketch, extent, change)),
    );
  }
}
