import type { Listing } from "./types";

/** Whether others, or a rated match's timer, wait for this person. */
export function isAwaited({ awaits, notifies, status, turn = "", given, players }: Listing): boolean {
  const inGivenSeat = status === "playing" && turn === given && !players[turn]?.resigned;
  return notifies === true && (awaits !== undefined || inGivenSeat);
}

const sectionOf = (match: Listing): number => (isAwaited(match) ? 0 : match.unseen ? 1 : 2);

/** The server's order, for a list that has the device's matches too. */
export function inInboxOrder(matches: Listing[]): Listing[] {
  return matches.toSorted(
    (a, b) => sectionOf(a) - sectionOf(b) || Date.parse(b.updated) - Date.parse(a.updated) || (a.id < b.id ? -1 : 1),
  );
}
