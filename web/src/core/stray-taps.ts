import "./stray-taps.css";

/** Long enough for the second tap of a double tap. */
const AFTER_A_TAP_MS = 400;
/** Long enough for a finger that was on its way to something else. */
export const UNBIDDEN_MS = 1000;

const timers = new WeakMap<HTMLElement, ReturnType<typeof setTimeout>>();

/** Makes the controls in an element that has just appeared ignore taps for a moment. Keys still work. */
export function ignoreStrayTaps(element: HTMLElement, ms = AFTER_A_TAP_MS): void {
  clearTimeout(timers.get(element));
  element.toggleAttribute("data-fresh", true);
  timers.set(
    element,
    setTimeout(() => element.removeAttribute("data-fresh"), ms),
  );
}
