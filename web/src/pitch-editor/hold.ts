/** The usual time of a long press. */
const HOLD_MS = 500;
/** In CSS pixels. A finger that has gone further is swiping. */
const SLACK = 8;

/** Tells a finger that rests and then drags from one that swipes. The page scrolls only under the second. */
export class Hold {
  private timer = 0;
  private from: PointerEvent | undefined;
  private held: Element | undefined;

  constructor(element: HTMLElement) {
    element.addEventListener("pointermove", ({ clientX, clientY }) => {
      const { from } = this;
      if (from && Math.hypot(clientX - from.clientX, clientY - from.clientY) > SLACK) clearTimeout(this.timer);
    });
    element.addEventListener("touchmove", (event) => this.held && event.preventDefault(), { passive: false });
    // The system's own long press may come first.
    element.addEventListener("contextmenu", (event) => this.from && event.preventDefault());
  }

  /** Calls `begin` if the finger stays where it has landed. A second finger ends the hold. */
  await(landing: PointerEvent, begin: () => void): void {
    this.end();
    if (!landing.isPrimary) return;
    this.from = landing;
    this.timer = setTimeout(() => {
      this.held = landing.target as Element;
      this.held.classList.add("held");
      begin();
    }, HOLD_MS);
  }

  end(): void {
    clearTimeout(this.timer);
    this.held?.classList.remove("held");
    this.from = this.held = undefined;
  }
}
