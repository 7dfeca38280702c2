import "./stray-taps.css";

/** Long enough for the second tap of a double tap. */
const AFTER_A_TAP_MS = 400;
/** Long enough for a finger that was on its way to something else. */
export const UNBIDDEN_MS = 1000;
/** The end of a press may go untold, as under a context menu. */
const LONGEST_PRESS_MS = 5000;
/** Taps that are closer than this in time and in CSS pixels are a finger drumming on one spot. */
const DRUMMING = { ms: 650, reach: 48 };

let lastTap: { x: number; y: number; time: number; drumming: boolean } | undefined;

addEventListener(
  "pointerdown",
  ({ clientX: x, clientY: y }) => {
    const time = performance.now();
    const drumming =
      !!lastTap && time - lastTap.time < DRUMMING.ms && Math.hypot(x - lastTap.x, y - lastTap.y) < DRUMMING.reach;
    lastTap = { x, y, time, drumming };
  },
  { capture: true },
);

const timers = new WeakMap<HTMLElement, ReturnType<typeof setTimeout>>();

/**
 * Makes the controls in an element that has just appeared ignore taps for a moment, and beyond that until a drumming
 * finger pauses. A single early tap prolongs nothing. Keys still work.
 */
export function ignoreStrayTaps(element: HTMLElement, ms = AFTER_A_TAP_MS): void {
  clearTimeout(timers.get(element));
  element.toggleAttribute("data-fresh", true);
  const end = (): void => {
    const untilPause = lastTap?.drumming ? lastTap.time + DRUMMING.ms - performance.now() : 0;
    if (untilPause > 0) ignoreStrayTaps(element, untilPause);
    else element.removeAttribute("data-fresh");
  };
  timers.set(element, setTimeout(end, ms));
}

/** Returns a function that makes a change once no finger is on the page or has just left it. Of those that wait, it makes the last. */
export function betweenTouches(signal: AbortSignal): (change: () => void) => void {
  let waiting: (() => void) | undefined;
  let touched = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const release = (): void => {
    const change = waiting;
    [touched, waiting] = [false, undefined];
    if (!signal.aborted) change?.();
  };
  const hold = (ms: number) => (): void => {
    touched = true;
    clearTimeout(timer);
    timer = setTimeout(release, ms);
  };
  addEventListener("pointerdown", hold(LONGEST_PRESS_MS), { signal });
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, hold(AFTER_A_TAP_MS), { signal });
  // A finger that has begun to scroll counts as cancelled.
  addEventListener("touchmove", hold(UNBIDDEN_MS), { signal, passive: true });
  return (change) => {
    waiting = change;
    if (!touched) release();
  };
}
