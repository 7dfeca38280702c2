// What belongs to a profile: named values that work offline and follow it to its other devices.
// Under one name the highest revision wins. So that nothing is lost, give a value that only grows
// its rank as its revision, and give what devices add side by side a name each.
// The names and their values are promised: profile, lessons.GAME/ID, puzzles.GAME/ID, tries.GAME/ID,
// ladder.GAME/LEVEL, losses.GAME, reviews.GAME/MATCH and pitch/ID/WRITER.

import type { Item } from "../api/wire.gen";
import { keep } from "../core/keep";
import { recall } from "../core/storage";
import { announce } from "./changes";
import { latest, newsAmong, valueIn } from "./merge";
import { currentTokens } from "./roster";

export const itemsKey = (token: string): string => `items.${token}`;

/** Deleted items are among them. */
export const itemsOf = (token = currentTokens()[0]): Item[] =>
  recall<Item[]>(itemsKey(token), []).filter((item) => typeof item?.name === "string");

/** The values whose names begin with a prefix, by the rest of their names. They may come from a file, so check them. */
export function valuesUnder<Value>(prefix: string, token?: string): Record<string, Value | undefined> {
  const found = itemsOf(token).filter(({ name, body }) => body && name.startsWith(prefix));
  return Object.fromEntries(found.map((item) => [item.name.slice(prefix.length), valueIn<Value>(item)]));
}

/** A revision that replaces the one here, even if that came from a device whose clock is ahead. */
export function nextRevision(name: string, token?: string): number {
  return Math.max(Date.now(), (itemsOf(token).find((item) => item.name === name)?.revision ?? 0) + 1);
}

/** Stores a value, unless there is a later revision. Without a revision of its own, the last to be written wins. */
export function putValue(name: string, value: unknown, revision?: number, token?: string): void {
  putItems([{ name, revision: revision ?? nextRevision(name, token), body: JSON.stringify(value) }], token);
}

export function putItems(items: Item[], token = currentTokens()[0]): void {
  const known = itemsOf(token);
  if (newsAmong(items, known).length === 0) return;
  keep(itemsKey(token), latest(known, items));
  announce("edited");
}
