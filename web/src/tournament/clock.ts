import { html } from "../core/dom";
import { t } from "../core/text";
import { clockFace, DAY, hoursLeft } from "../match/time-spans";

const TICK_MS = 250;

function timeLeftText(seconds: number): string {
  if (seconds >= 2 * DAY) return t("time.days", { count: Math.floor(seconds / DAY) });
  return hoursLeft(seconds * 1000) ?? clockFace(seconds);
}

/** The time to the bell, or to the end of the break. It runs until the signal aborts. */
export function clock(source: { secondsLeft(): number }, signal: AbortSignal): HTMLElement {
  const element = html("span", { class: "round-clock", role: "timer" });
  const tick = (): void => {
    const text = timeLeftText(source.secondsLeft());
    if (element.textContent !== text) element.textContent = text;
  };
  const ticking = setInterval(tick, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticking));
  tick();
  return element;
}
