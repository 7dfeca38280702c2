import { setAttributes } from "../core/dom";
import { t } from "../core/text";

/** What each key does, by its name, or for a letter or digit by that in lower case. */
export type Keys = Record<string, () => unknown>;

/** Makes a board one stop for the Tab key, at which a screen reader passes the keys on. */
export function takeKeys(board: SVGSVGElement): void {
  setAttributes(board, { role: "application", tabindex: 0, "aria-description": t("access.keys") });
}

/** A key's character in lower case. On a keyboard without Latin letters, it is the one in that key's place. */
export function latinOf({ key, code }: KeyboardEvent): string {
  if (key.length > 1) return "";
  return (key > "~" && code.startsWith("Key") ? code.slice("Key".length) : key).toLowerCase();
}

/** As `latinOf`, unless the key is part of a shortcut. */
export function letterOf(event: KeyboardEvent): string {
  return event.ctrlKey || event.altKey || event.metaKey ? "" : latinOf(event);
}

/** Acts on the keys that are pressed while a board has the focus, until the signal aborts. */
export function watchKeys(board: SVGSVGElement, keys: Keys, signal?: AbortSignal): void {
  const press = (event: KeyboardEvent): void => {
    const name = event.key === " " ? "Enter" : letterOf(event) || event.key;
    if (!keys[name] || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    // A key that is held may move on, and must not play turn after turn.
    if (!event.repeat || name.startsWith("Arrow")) keys[name]();
  };
  board.addEventListener("keydown", press, { signal });
}
