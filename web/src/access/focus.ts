// Pages are redrawn by replacing elements, which drops the focus. This gives it a new place.
import { clearAnnouncements, sayFirst } from "./voice";
import { sentence } from "./words";

type Focusable = HTMLElement | SVGElement;

/** Where the focus goes when the focused element is removed and has no replacement. */
const FALLBACKS = ["dialog[open]", ".overlay h2", ".board[tabindex='0']", "h1"];

let last: Focusable | undefined;
let pageChanged = false;
let preferred: string | undefined;
let scheduled = false;

export function keepFocus(): void {
  addEventListener("focusin", ({ target }) => {
    [last, pageChanged] = [target as Focusable, false];
  });
  new MutationObserver(() => {
    if (!scheduled) requestAnimationFrame(restoreFocus);
    scheduled = true;
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden", "inert", "disabled"] });
}

/** Moves the focus to the next page, once that has loaded. */
export function leavePage(): void {
  clearAnnouncements();
  [last, pageChanged] = [undefined, true];
}

/** Remembers the control that the user plays with, so that the next lesson or match focuses it. */
export function preferFocus(selector: string): void {
  preferred = selector;
}

export function focusOn(element: Focusable | null | undefined): void {
  if (element && element.tabIndex < 0) element.setAttribute("tabindex", "-1");
  element?.focus({ preventScroll: true });
}

function restoreFocus(): void {
  scheduled = false;
  if (pageChanged) focusNewPage();
  else if (last && !isUsable(last)) focusOn(find(selectorOf(last), usablePreference(), ...FALLBACKS));
  // A button that was disabled for a moment gets the focus back.
  else if (last?.matches(":disabled")) last.dataset.hadFocus = "";
  else if (last?.dataset.hadFocus !== undefined) {
    delete last.dataset.hadFocus;
    if (document.activeElement === document.body) focusOn(last);
  }
}

function focusNewPage(): void {
  const heading = find("h1");
  const place = heading && find(usablePreference());
  if (place) sayFirst(sentence(document.title));
  focusOn(place ?? heading);
}

function usablePreference(): string | undefined {
  return find("dialog[open]", ".overlay h2") ? undefined : preferred;
}

function selectorOf(element: Focusable): string | undefined {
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
