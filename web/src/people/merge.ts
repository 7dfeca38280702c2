// How a profile's items merge. The server does the same, in internal/club/profile.

import type { Item } from "../api/wire.gen";

const MAX_NAME_BYTES = 128;
const MAX_BODY_BYTES = 8 << 10;

export const bytesIn = (text: string): number => new TextEncoder().encode(text).length;

/** Whether the server would take it. */
export function isItem(item: Partial<Item> | null): item is Item {
  const { name, revision = 0, body } = item ?? {};
  const fits = (text: unknown, bytes: number): boolean => typeof text === "string" && bytesIn(text) <= bytes;
  return (
    Boolean(name) &&
    fits(name, MAX_NAME_BYTES) &&
    fits(body, MAX_BODY_BYTES) &&
    Number.isSafeInteger(revision) &&
    revision > 0
  );
}

/** An empty body is a deletion, which replaces the revision that it has deleted. */
function replaces(item: Item, other: Item | undefined): boolean {
  if (!other) return true;
  return item.revision > other.revision || (item.revision === other.revision && !item.body && other.body !== "");
}

/** Gives each name's latest revision, and of two that are equal the first. */
export function latest(...lists: Item[][]): Item[] {
  const byName = new Map<string, Item>();
  for (const item of lists.flat()) if (replaces(item, byName.get(item.name))) byName.set(item.name, item);
  return [...byName.values()];
}

/** Returns those of the offered items that would change the known ones. */
export function newsAmong(offered: Item[], known: Item[]): Item[] {
  const byName = new Map(known.map((item) => [item.name, item]));
  return offered.filter((item) => replaces(item, byName.get(item.name)));
}

/** An item's value, or undefined if it is deleted or damaged. */
export function valueIn<Value>(item: Item | undefined): Value | undefined {
  try {
    return JSON.parse(item?.body ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}
