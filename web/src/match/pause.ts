import type { Match } from "../api/types";
import { button } from "../core/buttons";
import { html } from "../core/dom";
import { icon } from "../core/icons";
import { listOf, t, timeOf } from "../core/text";
import { playerName } from "../games/names";
import { type Context, ownSeats } from "./context";
import { expiryText } from "./expiry";

/** Says who is waited for, and until when. */
export function holdNote(match: Match): HTMLElement | undefined {
  if (!match.hold) return undefined;
  const names = listOf(match.hold.waiting.map((seat) => playerName(match, seat)));
  return html("p", { class: "hold" }, t("match.hold", { names, time: timeOf(match.hold.until) }));
}

export function pauseCard({ feed: { match }, act }: Context): HTMLElement {
  const spec = { action: "resume", label: t("match.resume"), icon: "play", look: "primary" } as const;
  return html(
    "section",
    { class: "card pause" },
    match.tournament && html("span", { class: "medal" }, icon("pause")),
    html("h2", {}, t("status.paused")),
    holdNote(match),
    html("p", { class: "expiry" }, expiryText(match)),
    match.tournament
      ? html("p", {}, t("match.pausedByOrganiser"))
      : ownSeats(match).length > 0 &&
          button({ ...spec, disabled: Boolean(match.hold) }, () => act({ action: "resume" })),
  );
}
