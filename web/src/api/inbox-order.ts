import type { Listing } from "./types";

/** Whether others wait for this person. In a match at one device nobody does. */
export const isAwaited = ({ awaits, online }: Listing): boolean => online && awaits !== undefined;

const sectionOf = (match: Listing): number => (isAwaited(match) ? 0 : match.unseen ? 1 : 2);

/** The server's order, for a list that has the device's matches too. */
export function inInboxOrder(matches: Listing[]): Listing[] {
  return matches.toSorted(
    (a, b) => sectionOf(a) - sectionOf(b) || Date.parse(b.updated) - Date.parse(a.updated) || (a.id < b.id ? -1 : 1),
  );
}
