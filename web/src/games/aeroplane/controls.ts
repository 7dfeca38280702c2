import { button } from "../../core/buttons";
import { fill, html, setAttributes, svg } from "../../core/dom";
import { easeOut, tween } from "../../core/motion";
import { sound } from "../../core/sound";
import { ignoreStrayTaps } from "../../core/stray-taps";
import { t } from "../../core/text";
import { dieCube, dieFace } from "../die-art";
import { placing } from "./geometry";
import type { Seat } from "./model";

const TUMBLE_MS = 360;
/** The faces that flick past. It is the same for every roll, so it gives nothing away. */
const BLUR = [3, 6, 2, 5, 1, 4];

/** The die, and a place beside it for one quiet button. The place is kept even when empty, so the die never moves. */
export class Controls {
  private readonly drawing = svg("g");
  private readonly aside = html("div", { class: "aero-aside" });
  readonly die = html(
    "button",
    { class: "aero-die", type: "button", "data-action": "roll", "aria-disabled": "true" },
    svg("svg", { viewBox: "-1.45 -1.45 2.9 2.9", "aria-hidden": "true" }, this.drawing),
  );
  readonly element = html("div", { class: "aero-controls" }, this.aside, this.die);

  /** Shows a seat's roll, or without one a die that is yet to be thrown. */
  show(seat: Seat | undefined, roll: number | undefined): void {
    const label = roll ? t("aeroplane.die.shows", { roll }) : t("aeroplane.die.roll");
    setAttributes(this.die, { "data-seat": seat, "data-face": roll, "aria-label": label });
    fill(this.drawing, roll ? dieFace(roll) : dieCube());
  }

  async tumble(seat: Seat, roll: number): Promise<void> {
    this.show(seat, undefined);
    sound("roll");
    await tween(TUMBLE_MS, (progress) => {
      const eased = easeOut(progress);
      const bounce = Math.abs(Math.sin(progress * Math.PI * 2.5)) * (1 - progress);
      const face = BLUR[Math.floor(eased * (BLUR.length + 0.5))] ?? roll;
      fill(this.drawing, dieFace(face, placing({ x: 0, y: -0.3 * bounce }, 360 * eased, 1 - 0.25 * bounce)));
    });
    this.show(seat, roll);
  }

  /** Takes taps on the die until the signal aborts. It is never `disabled`, which would lose the keyboard's focus. */
  listen(due: "roll" | "move", onTap: () => void, signal: AbortSignal): void {
    setAttributes(this.die, { "data-due": due, "aria-disabled": false });
    this.die.addEventListener("click", onTap, { signal });
    signal.addEventListener("abort", () => setAttributes(this.die, { "data-due": false, "aria-disabled": "true" }));
  }

  /** Offers to end the turn without a move, until the signal aborts. */
  offerAside(action: "stop" | "pass", onTap: () => void, signal: AbortSignal): void {
    const look = action === "stop" ? "quiet" : "primary";
    fill(this.aside, button({ action, label: t(`aeroplane.button.${action}`), icon: "skip", look }, onTap));
    ignoreStrayTaps(this.aside);
    signal.addEventListener("abort", () => fill(this.aside));
  }
}
