import { html } from "../core/dom";
import { t } from "../core/text";
import { type Context, ownSeats } from "./context";

/** Pauses a timed match while a dialog covers it. Where that takes consent or is not allowed, the dialog warns instead. */
export async function stopClocksUnder(dialog: HTMLDialogElement, { feed, act, signal }: Context): Promise<void> {
  const { match } = feed;
  if (match.status !== "playing" || !(match.clock || match.timer) || ownSeats(match).length === 0) return;
  if (match.online || !match.policy.pauses) {
    dialog.querySelector("header")?.after(html("p", { class: "hint clock-runs" }, t("match.clockRuns")));
    return;
  }
  const closed = new Promise((resolve) => dialog.addEventListener("close", resolve));
  if (!(await act({ action: "pause" }))) return;
  await closed;
  if (!signal.aborted && feed.match.status === "paused") await act({ action: "resume" });
}
