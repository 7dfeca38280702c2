import { wordsFor } from "../api/client";
import { html } from "../core/dom";
import { t } from "../core/text";
import { homeButton, messagePage } from "./frame";

/** Shows a placeholder until the page has loaded, and then the page or the error. An installed app has no Back to leave it by. */
export function whenLoaded(page: Promise<HTMLElement>): HTMLElement {
  const waiting = html("p", { class: "loading", role: "status" }, t("match.loading"), homeButton());
  page.then(
    (loaded) => waiting.replaceWith(loaded),
    (error) => waiting.replaceWith(messagePage(wordsFor(error))),
  );
  return waiting;
}
