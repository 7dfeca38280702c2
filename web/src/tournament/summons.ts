// Decides which match a device should show, where one or several entrants play at it.

/** An entrant's seat in a match of the round. */
export interface Place {
  /** Whether the page has been at this round's matches since the site was opened. */
  visited: boolean;
  /** When the entrant's turn began, while it is theirs. */
  turnSince?: number;
  /** The match has gone on since the page last showed it. */
  changed: boolean;
}

/** What is on the screen. */
export type Showing =
  /** One of the places, which is `busy` while it plays moves back. */
  | { what: "place"; busy: boolean; turnSince?: number }
  /** The end of an own match, before there has been time to see it. */
  | { what: "result" }
  /** Any other page. An organiser has work to do there, and is taken to each match only once. */
  | { what: "other"; organising: boolean };

const sinceOf = ({ turnSince = Number.MAX_VALUE }: Pick<Place, "turnSince">): number => turnSince;

/**
 * Picks the place to go to, among those that are not on the screen. The oldest turn comes first,
 * so that a child whose opponent answers at once cannot keep the device.
 */
export function summons<P extends Place>(showing: Showing, places: P[]): P | undefined {
  const inTurn = places.filter(({ turnSince }) => turnSince !== undefined).sort((a, b) => sinceOf(a) - sinceOf(b));
  if (showing.what === "result") return undefined;
  if (showing.what === "place") return inTurn.find((place) => !showing.busy && sinceOf(place) < sinceOf(showing));
  const calling = inTurn.find(({ visited, changed }) => !visited || (changed && !showing.organising));
  return calling ?? places.find(({ visited }) => !visited);
}
