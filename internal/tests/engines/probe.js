// Runs in every page of a test before the site's own script.

localStorage["playfield.preferences"] ??= JSON.stringify({ speed: "instant", sound: false });

window.probe = {
  /** What the page has thrown, or its content policy has blocked. */
  errors: [],

  /** Returns where to click for the first of these elements that is there, once it is enabled and uncovered. */
  aim(selectors) {
    const element = selectors.map((selector) => document.querySelector(selector)).find(Boolean);
    if (!element || element.disabled) return null;
    const board = element.closest(".board");
    if (!board) element.scrollIntoView({ block: "center", behavior: "instant" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const at = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    return (board ?? element).contains(document.elementFromPoint(at.x, at.y)) ? at : null;
  },

  /** Names the page and the dialogs that scroll sideways. */
  sideways: () =>
    [document.documentElement, ...document.querySelectorAll("dialog[open]")]
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map(
        (box) => `${box.getAttribute("aria-label") ?? "the page"} is ${box.scrollWidth} px wide in ${box.clientWidth}`,
      ),
};

// A ResizeObserver reports a notification that it puts off as an error with nothing thrown.
addEventListener("error", ({ error }) => error && probe.errors.push(`${error}\n${error.stack}`));
addEventListener("unhandledrejection", ({ reason }) => probe.errors.push(`${reason}\n${reason?.stack}`));
addEventListener("securitypolicyviolation", (event) => probe.errors.push(`blocked: ${event.violatedDirective}`));
