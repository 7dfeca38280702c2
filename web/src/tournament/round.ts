// What the entrant's page and a match's page both say of the round.

import { sentences } from "../access/words";
import { html } from "../core/dom";
import { icon } from "../core/icons";
import { lookUp, t } from "../core/text";
import { roundName } from "./parts/names";
import { keepAwake } from "./wall/awake";
import type { Public } from "./wire.gen";

export function stageText(view: Public): string {
  if (view.status === "joining" || view.status === "over") return t(`entry.stage.${view.status}`);
  const round = roundName(view, view.round);
  if (view.paused) return t("entry.stage.paused", { round });
  return view.status === "playing" ? round : t(`entry.stage.${view.status}`, { round });
}

/** The clock with a picture of what it runs to, or nothing while none runs. */
export function timeToGo({ status, paused }: Public, clock: HTMLElement): HTMLElement | undefined {
  if (status !== "playing" && status !== "break") return undefined;
  const label = t(status === "break" ? "entry.toNextRound" : "entry.toBell");
  return html(
    "span",
    { class: "time-to-go", title: label },
    icon(paused ? "pause" : status === "break" ? "skip" : "bell"),
    html("span", { class: "unseen" }, label),
    clock,
  );
}

/** A phone that has gone to sleep would miss its next match. */
export function stayAwake({ request, status }: Public, signal: AbortSignal): void {
  if (request.pace !== "days" && status !== "over" && !signal.aborted) keepAwake(signal);
}

export const bellRule = ({ request }: Public): string =>
  sentences(lookUp(`entry.bell.${request.game}`), request.pace === "days" && t("entry.bell.days"));
