import { type ButtonSpec, button } from "../../../core/buttons";
import { fill, html } from "../../../core/dom";
import { DOUBLE_TAP_MS } from "./taps";

export interface Control extends ButtonSpec {
  press(): void;
}

/** The buttons beside the prompt. */
export class Controls {
  readonly element = html("div", { class: "fb-controls" });
  private pressedAt = Number.NEGATIVE_INFINITY;

  /** A button that takes the place of one just pressed starts disabled, so that a double tap cannot press both. */
  show(...controls: (Control | false | undefined)[]): void {
    const wait = this.pressedAt + DOUBLE_TAP_MS - performance.now();
    const buttons = controls
      .filter((control) => control !== false && control !== undefined)
      .map((control) =>
        button({ ...control, disabled: wait > 0 }, () => {
          this.pressedAt = performance.now();
          control.press();
        }),
      );
    fill(this.element, ...buttons);
    if (wait <= 0) return;
    setTimeout(() => {
      for (const waiting of buttons) waiting.disabled = false;
    }, wait);
  }
}
