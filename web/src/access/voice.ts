import { fill, html } from "../core/dom";

/** What comes within this time is said in one breath. A region also needs it to be noticed before it speaks. */
const GATHER_MS = 150;
const KEPT_LINES = 30;

const log = html("div", { role: "log", "aria-live": "polite" });
const pointer = html("div", { "aria-live": "assertive", "aria-atomic": "true" });
const regions = html("div", { class: "unseen" }, log, pointer);

let lines: string[] = [];
let pointed: string | undefined;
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

/** Has it say what a cursor has come to, in place of what that was on before. */
export function sayInstead(text: string): void {
  pointed = text;
  schedule();
}

/** Drops what the page that is being left had to say. */
export function fallSilent(): void {
  [lines, pointed] = [[], undefined];
  fill(log);
  fill(pointer);
}

function schedule(): void {
  if (!waiting) setTimeout(speak, GATHER_MS);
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
  if (pointed !== undefined) fill(pointer, html("p", {}, pointed));
  if (lines.length > 0) log.append(html("p", {}, lines.join(" ")));
  if (log.childElementCount > KEPT_LINES) log.firstElementChild?.remove();
  [lines, pointed] = [[], undefined];
}
