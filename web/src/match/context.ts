import type { Feed } from "../api/feed";
import type { Action, Match } from "../api/types";
import type { Game } from "../games/contract";

/** What the parts of the match page share. */
export interface Context {
  game: Game;
  feed: Feed;
  signal: AbortSignal;
  /** Sends an action, and says so if it is refused. */
  act(action: Action): Promise<boolean>;
}

/** The seats that this device still plays. */
export function ownSeats(match: Match): string[] {
  return match.you.filter((seat) => !match.players[seat]?.resigned);
}

export function isInTurn(match: Match): boolean {
  return match.status === "playing" && ownSeats(match).includes(match.turn ?? "");
}

/** Whether this device plays in a match that has begun and not ended. */
export function isUnderWay(match: Match): boolean {
  return ownSeats(match).length > 0 && (match.status === "playing" || match.status === "paused");
}

/** Whether the open proposal waits for this device's answer. */
export function isAsked({ ask, you }: Match): boolean {
  return you.some((seat) => ask?.waiting.includes(seat));
}
