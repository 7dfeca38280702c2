// Pages are redrawn by replacing elements, which drops the focus. This gives it a new place.
import { fallSilent, sayFirst } from "./voice";
import { sentence } from "./words";

type Focusable = HTMLElement | SVGElement;

/** Where the focus goes when nothing has taken the place of what had it. */
const REFUGES = ["dialog[open]", ".overlay h2", ".board[tabindex='0']", "h1"];

let last: Focusable | undefined;
let arriving = false;
let habit: string | undefined;
let due = false;

export function keepFocus(): void {
  addEventListener("focusin", ({ target }) => {
    [last, arriving] = [target as Focusable, false];
  });
  new MutationObserver(() => {
    if (!due) requestAnimationFrame(mend);
    due = true;
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden", "inert", "disabled"] });
}

/** Moves the focus to the next page, once that has loaded. */
export function leavePage(): void {
  fallSilent();
  [last, arriving] = [undefined, true];
}

/** Notes where somebody plays from, so that the next lesson or match begins there. */
export function returnTo(selector: string): void {
  habit = selector;
}

export function focusOn(element: Focusable | null | undefined): void {
  if (element && element.tabIndex < 0) element.setAttribute("tabindex", "-1");
  element?.focus({ preventScroll: true });
}

function mend(): void {
  due = false;
  if (arriving) arrive();
  else if (last && !isUsable(last)) focusOn(find(twinOf(last), habitAtHand(), ...REFUGES));
  // A button that was disabled for a moment gets the focus back.
  else if (last?.matches(":disabled")) last.dataset.hadFocus = "";
  else if (last?.dataset.hadFocus !== undefined) {
    delete last.dataset.hadFocus;
    if (document.activeElement === document.body) focusOn(last);
  }
}

function arrive(): void {
  const heading = find("h1");
  const place = heading && find(habitAtHand());
  if (place) sayFirst(sentence(document.title));
  focusOn(place ?? heading);
}

function habitAtHand(): string | undefined {
  return find("dialog[open]", ".overlay h2") ? undefined : habit;
}

function twinOf(element: Focusable): string | undefined {
  const name = ["data-action", "name", "href"].find((each) => element.hasAttribute(each));
  const checked = element.matches("[type=radio]") ? ":checked" : "";
  return name && `[${name}="${CSS.escape(element.getAttribute(name) ?? "")}"]${checked}:not(:disabled)`;
}

function find(...selectors: (string | undefined)[]): Focusable | undefined {
  return selectors.flatMap((each) => (each ? [...document.querySelectorAll<Focusable>(each)] : [])).find(isUsable);
}

function isUsable(element: Element): boolean {
  const drawn = element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
  return drawn && !element.closest("[inert]");
}
