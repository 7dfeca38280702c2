import { type ButtonSpec, button } from "./buttons";
import { type Child, html } from "./dom";
import { linger } from "./linger";
import { closeOnBack } from "./navigation";
import { t } from "./text";

/** For this long a new question takes no answer, so that a double tap cannot give one. */
const UNARMED_MS = 400;
const TOAST_MS = 5000;

/** Opens a modal dialog, which removes itself when closed. */
export function openDialog(title: string, ...content: Child[]): HTMLDialogElement {
  const close = button({ action: "close", label: t("common.close"), icon: "close", look: "round" }, () =>
    dialog.close(),
  );
  const dialog: HTMLDialogElement = html(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    html("header", {}, html("h2", {}, title), close),
    ...content,
  );
  document.body.append(dialog);
  dialog.showModal();
  dialog.addEventListener(
    "close",
    closeOnBack(() => dialog.close()),
  );
  return dialog;
}

/** Asks before something that cannot be undone. The signal withdraws the question. */
export function confirmFirst(
  question: string,
  detail: string,
  yes: Omit<ButtonSpec, "action">,
  signal?: AbortSignal,
): Promise<boolean> {
  const agree = button({ look: "danger", ...yes, action: "confirm", disabled: true }, () => dialog.close("yes"));
  const cancel = button({ action: "cancel", label: t("common.cancel"), icon: "close" }, () => dialog.close());
  const dialog = openDialog(question, html("p", {}, detail), html("div", { class: "buttons" }, cancel, agree));
  cancel.focus();
  signal?.addEventListener("abort", () => dialog.close());
  setTimeout(() => agree.removeAttribute("disabled"), UNARMED_MS);
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}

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

/** Stays until it is removed, or another toast takes its place. */
export function standingToast(text: string): HTMLElement {
  document.querySelector(".toast")?.remove();
  const element = html("p", { class: "toast", role: "alert" }, text);
  (document.querySelector("dialog[open]") ?? toastHost ?? document.body).append(element);
  return element;
}
