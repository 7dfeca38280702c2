import { html } from "./dom";
import { linger } from "./linger";

const TOAST_MS = 5000;

let toastHost: Element | undefined;

/** Gives toasts a place of their own on a page, until the signal aborts. */
export function hostToasts(host: Element, signal: AbortSignal): void {
  toastHost = host;
  signal.addEventListener("abort", () => {
    toastHost = undefined;
  });
}

export function toast(text: string): void {
  linger(standingToast(text), TOAST_MS);
}

export const dismissToast = (): void => document.querySelector(".toast")?.remove();

/** Stays until it is removed, or another toast takes its place. */
export function standingToast(text: string): HTMLElement {
  dismissToast();
  const element = html("p", { class: "toast", role: "alert" }, text);
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? toastHost ?? document.body).append(element);
  return element;
}
