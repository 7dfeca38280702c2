import { wordsFor } from "../../api/client";
import { openDialog } from "../../core/dialogs";
import { type Child, fill, html } from "../../core/dom";
import type { TournamentFeed } from "../feed";
import type { Action } from "../wire.gen";

interface Form {
  title: string;
  fields: Child[];
  label: string;
  /** Gives the action, or in words what is missing. */
  read(): Action | string;
}

/** Opens a dialog that closes once its action has been taken, and after a refusal keeps what was typed. */
export function openForm(feed: TournamentFeed, { title, fields, label, read }: Form): HTMLDialogElement {
  const fault = html("p", { class: "fault", role: "alert", hidden: true });
  const save = html("button", { class: "button primary", type: "submit", "data-action": "save" }, label);
  const tell = (words: string): void => {
    fill(fault, words);
    fault.hidden = save.disabled = false;
  };
  const onsubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    save.disabled = true;
    const action = read();
    if (typeof action === "string") tell(action);
    else
      feed.act(action).then(
        () => dialog.close(),
        (error) => tell(wordsFor(error)),
      );
  };
  const opener = document.activeElement?.getAttribute("data-action");
  const dialog = openDialog(title, html("form", { class: "stack", onsubmit }, ...fields, fault, save));
  // The feed may have replaced the button that opened the dialog.
  dialog.addEventListener("close", () => document.querySelector<HTMLElement>(`[data-action="${opener}"]`)?.focus());
  return dialog;
}
