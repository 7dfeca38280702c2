import "./password-dialog.css";
import { wordsFor } from "../api/client";
import { tryPassword } from "../api/password";
import { Refused, refusedByDisk, refusedWith } from "../api/refused";
import { openDialog } from "../core/dialogs";
import { fill, html } from "../core/dom";
import { t } from "../core/text";

/** The server takes 100 characters, and the field counts some of them twice. */
const MAX_LENGTH = 200;

const isWrong = (error: unknown): boolean =>
  refusedWith(error, "password-needed") || refusedWith(error, "wrong-password");

/** After these the same request may yet succeed, so what was typed is kept. */
const isTemporary = (error: unknown): boolean =>
  !(error instanceof Refused) || error.problem.status === 429 || refusedByDisk(error);

/** Repeats a refused request with each password that is typed. Closing the dialog lets the refusal stand. */
export function askPassword<Reply>(attempt: () => Promise<Reply>, refusal: unknown): Promise<Reply> {
  // A field for passwords would hide a child's slips, and on some systems takes only Latin letters.
  const field = html("input", {
    type: "text",
    name: "site-password",
    required: true,
    maxlength: MAX_LENGTH,
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
  });
  const fault = html("p", { role: "alert" });
  const send = html("button", { class: "button primary", type: "submit", "data-action": "unlock" }, t("password.send"));
  const form = html("form", { class: "site-password" }, html("label", {}, t("password.label"), field), fault, send);
  const lead = t(refusedWith(refusal, "wrong-password") ? "password.changed" : "password.lead");
  const dialog = openDialog(t("password.title"), html("p", {}, lead), form);
  field.focus();
  // Another page removes the dialog without closing it.
  addEventListener("popstate", () => dialog.close(), { once: true });
  return new Promise((resolve, reject) => {
    dialog.addEventListener("close", () => reject(refusal));
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      send.disabled = true;
      fill(fault);
      try {
        resolve(await tryPassword(field.value, attempt));
      } catch (error) {
        if (isWrong(error) || isTemporary(error)) {
          fill(fault, isWrong(error) ? t("password.wrong") : wordsFor(error));
          send.disabled = false;
          return field.select();
        }
        reject(error);
      }
      dialog.close();
    });
  });
}
