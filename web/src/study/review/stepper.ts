import { type ButtonSpec, button } from "../../core/buttons";
import { html, setAttributes } from "../../core/dom";
import { t } from "../../core/text";
import type { Analysis } from "./analysis";

export interface Steps {
  /** The move that is shown. */
  number: number;
  go(number: number): void;
  forward(): void;
  explore(): void;
}

/** The buttons and keys that step through a match. */
export class Stepper {
  private readonly buttons: [HTMLElement, () => boolean][] = [];
  readonly element: HTMLElement;

  constructor(analysis: Analysis, steps: Steps, canGoOn: () => boolean, signal: AbortSignal) {
    const back = (): void => steps.go(Math.max(0, steps.number - 1));
    const toSlip = (way: 1 | -1) => (): void => {
      // Past the last one, it starts again from the first.
      const slip = analysis.slipFrom(steps.number, way) ?? (way > 0 ? analysis.slipFrom(0, way) : undefined);
      if (slip) steps.go(slip);
    };
    const [first, last] = [() => steps.go(0), () => steps.go(analysis.length)];
    const begun = (): boolean => steps.number > 0;
    // None is ever `disabled`, which would lose the keyboard's focus at the end of the match.
    const add = (spec: ButtonSpec, press: () => void, possible: () => boolean): HTMLElement => {
      const element = button(spec, () => possible() && press());
      this.buttons.push([element, possible]);
      return element;
    };
    this.element = html(
      "div",
      { class: "toolbar" },
      add({ action: "first", label: t("review.first"), icon: "first", look: "round" }, first, begun),
      add({ action: "previous", label: t("review.previous"), icon: "back", look: "round" }, back, begun),
      add(
        { action: "forward", label: t("review.forward"), icon: "forward", look: "round" },
        () => steps.forward(),
        canGoOn,
      ),
      add({ action: "last", label: t("review.last"), icon: "last", look: "round" }, last, canGoOn),
      add({ action: "next-slip", label: t("review.nextSlip"), icon: "warning" }, toSlip(1), () =>
        Boolean(analysis.slipFrom(0, 1)),
      ),
      add(
        { action: "explore", label: t("review.explore"), icon: "branch" },
        () => steps.explore(),
        () => true,
      ),
    );

    const keys: Record<string, () => void> = {
      ArrowLeft: back,
      ArrowRight: () => steps.forward(),
      ArrowUp: toSlip(-1),
      ArrowDown: toSlip(1),
      Home: first,
      End: last,
    };
    const press = (event: KeyboardEvent): void => {
      const dialog = document.querySelector("dialog[open]");
      const elsewhere = !this.element.isConnected || (dialog && !document.activeElement?.closest(".move-buttons"));
      if (document.activeElement?.closest(".console")) return;
      if (!keys[event.key] || elsewhere || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      keys[event.key]?.();
    };
    document.addEventListener("keydown", press, { signal });
  }

  draw(): void {
    for (const [element, possible] of this.buttons) setAttributes(element, { "aria-disabled": String(!possible()) });
  }
}
