import { fill, html } from "../core/dom";
import { stopReading } from "./aloud";

/** Texts within this time are announced together. A screen reader also needs it to notice a new region. */
const BATCH_MS = 150;
const MAX_LINES = 30;

const log = html("div", { role: "log", "aria-live": "polite" });
const cursorRegion = html("div", { "aria-live": "assertive", "aria-atomic": "true" });
const regions = html("div", { class: "unseen" }, log, cursorRegion);

let lines: string[] = [];
let cursorText: string | undefined;
let waiting = false;

/** Has a screen reader say something after all that came before. */
export function say(text: string): void {
  if (!text) return;
  lines.push(text);
  schedule();
}

/** As `say`, ahead of what is still waiting. */
export function sayFirst(text: string): void {
  lines.unshift(text);
  schedule();
}

/** Announces a cursor's new place, replacing any such announcement that is pending. */
export function sayInstead(text: string): void {
  cursorText = text;
  schedule();
}

/** Drops the announcements of the page that is being left. */
export function clearAnnouncements(): void {
  [lines, cursorText] = [[], undefined];
  stopReading();
  fill(log);
  fill(cursorRegion);
}

function schedule(): void {
  if (!waiting) setTimeout(speak, BATCH_MS);
  waiting = true;
}

function speak(): void {
  waiting = false;
  // A modal dialog silences all that is outside it.
  const host = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (regions.parentNode !== host) {
    host.append(regions);
    schedule();
    return;
  }
  if (cursorText !== undefined) fill(cursorRegion, html("p", {}, cursorText));
  if (lines.length > 0) log.append(html("p", {}, lines.join(" ")));
  if (log.childElementCount > MAX_LINES) log.firstElementChild?.remove();
  [lines, cursorText] = [[], undefined];
}
