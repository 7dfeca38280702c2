import { persist, Refused, wordsFor } from "../api/client";
import { toast } from "../core/dialogs";
import { html } from "../core/dom";
import { t } from "../core/text";
import { messagePage } from "../pages/frame";

/** Stands in for a page until it is made, or says why it cannot be. */
export function whenLoaded(page: Promise<HTMLElement>): HTMLElement {
  const waiting = html("p", { class: "loading", role: "status" }, t("match.loading"));
  page.then(
    (loaded) => waiting.replaceWith(loaded),
    (error) => waiting.replaceWith(messagePage(wordsFor(error))),
  );
  return waiting;
}

/** As `persist`, and says once why the answer is late. */
export function patiently<Reply>(attempt: () => Promise<Reply>, signal: AbortSignal): Promise<Reply> {
  let told = false;
  const tell = (error: unknown): never => {
    const passing = !(error instanceof Refused) || error.problem.retry_after;
    if (passing && !told && !signal.aborted) toast(wordsFor(error));
    told = true;
    throw error;
  };
  return persist(() => attempt().catch(tell), signal);
}
