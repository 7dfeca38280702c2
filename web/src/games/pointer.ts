/** A place in a board's own coordinates. */
export interface Point {
  x: number;
  y: number;
}

export interface Gestures {
  tap(at: Point): void;
  /** A mouse points at a place, or has left the board. */
  hover(at: Point | undefined): void;
  /** A press at this place has begun to move. Returns the drag, or nothing if nothing there can be dragged. */
  drag(from: Point): Drag | undefined;
}

export interface Drag {
  move(to: Point): void;
  /** Without a place, the drag was cancelled. */
  drop(at: Point | undefined): void;
}

/** In CSS pixels. A small child's tap wanders. */
const DRAG_AFTER = 10;

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function between(from: Point, to: Point, progress: number): Point {
  return { x: from.x + (to.x - from.x) * progress, y: from.y + (to.y - from.y) * progress };
}

/** Returns the item that is nearest to a place, if any is within reach. */
export function nearest<Item>(
  items: Item[],
  at: Point,
  placeOf: (item: Item) => Point,
  reach: number,
): Item | undefined {
  let best: Item | undefined;
  let least = reach;
  for (const item of items) {
    const away = distance(at, placeOf(item));
    if (away < least) [best, least] = [item, away];
  }
  return best;
}

/** Reports the first finger's gestures on a board until the signal aborts. */
export function watchPointer(board: SVGSVGElement, gestures: Gestures, signal: AbortSignal): void {
  let press: { start: PointerEvent; moved: boolean; drag?: Drag } | undefined;
  const place = (event: PointerEvent): Point =>
    new DOMPoint(event.clientX, event.clientY).matrixTransform(board.getScreenCTM()?.inverse());
  const on = (
    type: `pointer${"down" | "move" | "up" | "cancel" | "leave"}`,
    handle: (event: PointerEvent) => void,
  ): void => board.addEventListener(type, (event) => event.isPrimary && handle(event), { signal });
  const cancel = (): void => {
    press?.drag?.drop(undefined);
    press = undefined;
  };

  on("pointerdown", (event) => {
    cancel();
    if (event.button !== 0) return;
    press = { start: event, moved: false };
    board.setPointerCapture(event.pointerId);
  });
  on("pointermove", (event) => {
    if (!press) return gestures.hover(event.pointerType === "touch" ? undefined : place(event));
    if (!press.moved && distance(event, press.start) > DRAG_AFTER) {
      press.moved = true;
      press.drag = gestures.drag(place(press.start));
    }
    press?.drag?.move(place(event));
  });
  on("pointerup", (event) => {
    const ended = press;
    press = undefined;
    if (ended?.drag) ended.drag.drop(place(event));
    else if (ended) gestures.tap(place(event));
  });
  on("pointercancel", cancel);
  on("pointerleave", (event) => event.pointerType !== "touch" && gestures.hover(undefined));
  signal.addEventListener("abort", cancel);
}
