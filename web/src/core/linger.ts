/** Where a mouse is. Messages let clicks through to what lies under them, so `:hover` cannot tell. */
let mouse: { x: number; y: number } | undefined;

const RECHECK_MS = 500;

addEventListener("pointermove", (event) => {
  mouse = event.pointerType === "mouse" ? { x: event.clientX, y: event.clientY } : undefined;
});
document.documentElement.addEventListener("pointerleave", () => {
  mouse = undefined;
});

function isPointedAt(element: Element): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return mouse !== undefined && left < mouse.x && mouse.x < right && top < mouse.y && mouse.y < bottom;
}

/** Removes a message after a while, but not while the mouse is over it. */
export function linger(message: Element, ms: number): void {
  setTimeout(() => (isPointedAt(message) ? linger(message, RECHECK_MS) : message.remove()), ms);
}
