import { readAloud } from "../access/aloud";
import { type ButtonSpec, button } from "./buttons";
import { type Child, html } from "./dom";
import { closeOnBack } from "./navigation";
import { ignoreStrayTaps } from "./stray-taps";
import { t } from "./text";

/** For this long a new question takes no yes, so that a key pressed twice cannot give one. */
const UNARMED_MS = 400;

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
  ignoreStrayTaps(dialog);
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
  readAloud(`${question} ${detail}`);
  signal?.addEventListener("abort", () => dialog.close());
  setTimeout(() => agree.removeAttribute("disabled"), UNARMED_MS);
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}
