// What the server last said of a profile's history and ratings, for when it cannot be reached.
// The format is promised.

import { forget, recall, remember } from "../core/storage";
import { tokensOf } from "../people/roster";
import type { History } from "./types";
import type { OwnRatings } from "./wire.gen";

const VERSION = 1;
/** All profiles share a few megabytes. The totals still cover every match. */
const KEPT_MATCHES = 100;
/** A result that is seen here is fetched at once, so this delays only those from other devices. */
const FRESH_MS = 60 * 60_000;

export interface LastKnown {
  version: number;
  /** One for each of the profile's tokens. */
  histories?: History[];
  /** The ids of the matches that are in the totals and no longer in the histories. */
  older?: string[];
  ratings?: OwnRatings;
}

const keyOf = (token: string): string => `known.${token}`;

export function lastKnown(token: string): LastKnown {
  const stored = recall<LastKnown>(keyOf(token), { version: VERSION });
  return stored.version === VERSION ? stored : { version: VERSION };
}

/** An answer that comes after its profile has left the device is not kept. */
function note(token: string, news: Omit<LastKnown, "version">): void {
  if (tokensOf(token)) remember(keyOf(token), { ...lastKnown(token), ...news });
}

export function noteHistories(token: string, histories: History[]): void {
  note(token, {
    histories: histories.map((history) => ({ ...history, matches: history.matches.slice(0, KEPT_MATCHES) })),
    older: histories.flatMap(({ matches }) => matches.slice(KEPT_MATCHES).map(({ id }) => id)),
  });
}

export const noteRatings = (token: string, ratings: OwnRatings): void => note(token, { ratings });

export const noteAllFetched = (): boolean => remember("allFetched", Date.now());

/** Whether a start of the page can do without fetching a profile's results. The clock may have been set back. */
export function isFresh(token: string): boolean {
  const { histories, ratings } = lastKnown(token);
  return Boolean(histories && ratings) && Math.abs(Date.now() - recall("allFetched", 0)) < FRESH_MS;
}

export const forgetLastKnown = (token: string): void => forget(keyOf(token));
