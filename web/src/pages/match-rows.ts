// What the front page's lists say of a match.

import { isAwaited } from "../api/inbox-order";
import { markSeen } from "../api/seen";
import type { Listing } from "../api/types";
import { button } from "../core/buttons";
import { dateOf, listOf, t } from "../core/text";
import { gameName, isOnlySeat, playerName, turnText } from "../games/names";
import { expiryText } from "../match/expiry";
import { invitationText } from "../match/invitation";
import { resultTitle } from "../match/result";
import { briefTerms } from "../match/terms";
import { timerText } from "../match/time-spans";
import type { Row } from "./match-list";
import { removeButton } from "./remove-button";

const joined = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" · ");

const takenSeats = ({ seats, players }: Listing): string[] => seats.filter((seat) => players[seat]?.kind !== "open");

const namesAt = (match: Listing, seats: string[]): string => listOf(seats.map((seat) => playerName(match, seat)));

const isLostIfLate = ({ rated, status, turn_seconds }: Listing): boolean =>
  Boolean(rated && turn_seconds) && status === "playing";

export function ownRow(listed: Listing, needsConnection: boolean, refresh: () => void): Row {
  const match = listed.given && listed.you.length === 0 ? { ...listed, you: [listed.given] } : listed;
  if (match.awaits === "invitation") {
    return {
      match,
      tone: "awaited",
      lines: [invitationText(match), gameName(match.game), joined(...briefTerms(match))],
      needsConnection,
    };
  }
  const others = takenSeats(match).filter((seat) => !match.online || !isOnlySeat(match, seat));
  const expiry = !match.started && !match.result && expiryText(match);
  const date = needsConnection ? "" : dateOf(match.updated);
  return {
    match,
    tone: isAwaited(match) ? "awaited" : match.unseen ? "unseen" : undefined,
    lines: [
      stateOf(match),
      joined(gameName(match.game), namesAt(match, others)),
      isLostIfLate(match) ? joined(t("terms.rated.on"), timerText(match.turn_seconds ?? 0), date) : expiry || date,
    ],
    needsConnection,
    action: actionFor(match, refresh),
  };
}

function stateOf(match: Listing): string {
  const { awaits, ask, status, turn = "" } = match;
  if (awaits === "answer" && ask) return t(`ask.${ask.what}`, { name: playerName(match, ask.seat) });
  if (awaits === "arrival") return t("inbox.arrival");
  if (status === "over") return resultTitle(match);
  const answered = (answer: string): string[] =>
    match.seats.filter((seat) => match.players[seat]?.invitation === answer);
  const [declined] = answered("declined");
  if (declined) return t("ask.declined", { name: playerName(match, declined) });
  if (answered("pending").length > 0) return t("ask.waiting", { names: namesAt(match, answered("pending")) });
  return status === "playing" ? turnText(match, turn) : t(`status.${status}`);
}

/** A rematch request has no button, since it is answered in its match. */
function actionFor(match: Listing, refresh: () => void): Row["action"] {
  if (!match.result) return { name: "remove", make: () => removeButton(match, refresh) };
  if (match.awaits) return undefined;
  const dismiss = (): void => {
    void markSeen(match.id);
    refresh();
  };
  const spec = { action: "seen", label: t("inbox.dismiss"), icon: "check", look: "round" } as const;
  return { name: "seen", make: () => button(spec, dismiss) };
}

export function openRow(match: Listing): Row {
  const taken = takenSeats(match);
  return {
    match,
    tone: match.host_away ? "away" : undefined,
    lines: [
      joined(gameName(match.game), match.host_away && t("inbox.hostAway")),
      joined(namesAt(match, taken), t("inbox.freeSeats", { count: match.seats.length - taken.length })),
      joined(...briefTerms(match)),
    ],
  };
}
