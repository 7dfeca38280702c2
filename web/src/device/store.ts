// The logs of this device's matches. Tabs share them, and the seq that an append expects settles their races.

import type { Change, ReadQuery, StoredLog } from "../api/wire.gen";
import { type MatchRow, transact } from "./database";

export interface StoreChange {
  id: string;
  /** `own` and `other` are appends by this tab and by another. A match that has `moved` is on the server now. */
  kind: "own" | "other" | "removed" | "moved";
  over?: boolean;
}

const listeners = new Set<(change: StoreChange) => void>();
const otherTabs = new BroadcastChannel("playfield.matches");
otherTabs.onmessage = ({ data }: MessageEvent<StoreChange>) => {
  for (const listener of [...listeners]) listener(data);
};

export function onStoreChange(listener: (change: StoreChange) => void, signal?: AbortSignal): void {
  listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener));
}

function announce(change: StoreChange): void {
  otherTabs.postMessage({ ...change, kind: change.kind === "own" ? "other" : change.kind });
  for (const listener of [...listeners]) listener(change);
}

/** Stores all the changes, or none if a log has moved on. */
export async function appendChanges(changes: Change[]): Promise<boolean> {
  const stored = await transact("readwrite", async (tables) => {
    const rows = await Promise.all(changes.map(({ id }) => tables.match(id)));
    if (changes.some(({ after }, i) => (rows[i]?.seq ?? 0) !== after)) return false;
    for (const [i, { id, after, format, secret, events, played, outcome }] of changes.entries()) {
      tables.put({ id, format, secret, ...rows[i], seq: after + events.length, played, outcome });
      for (const [j, event] of events.entries()) tables.addEvent(id, after + j + 1, event);
    }
    return true;
  });
  if (stored) for (const { id, outcome } of changes) announce({ id, kind: "own", over: outcome !== "" });
  return stored;
}

export function readLog({ id, after }: ReadQuery): Promise<StoredLog> {
  return transact("readonly", async (tables) => {
    const { format = 0, secret = "", seq = 0 } = (await tables.match(id)) ?? {};
    return { id, format, secret, seq, events: await tables.events(id, after) };
  });
}

export const findRow = (id: string): Promise<MatchRow | undefined> =>
  transact("readonly", (tables) => tables.match(id));

export const allRows = (): Promise<MatchRow[]> => transact("readonly", (tables) => tables.matches());

/** Notes something beside a match's log, unless the match has gone. */
export function annotate(id: string, notes: Pick<MatchRow, "view" | "onServer">): Promise<void> {
  return transact("readwrite", async (tables) => {
    const row = await tables.match(id);
    if (row) tables.put({ ...row, ...notes });
  });
}

/** With a seq, it removes the match only if its log ends there. */
export async function removeMatch(id: string, kind: "removed" | "moved", seq?: number): Promise<boolean> {
  const removed = await transact("readwrite", async (tables) => {
    const row = await tables.match(id);
    if (row && seq !== undefined && row.seq !== seq) return false;
    tables.remove(id);
    return true;
  });
  if (removed) announce({ id, kind });
  return removed;
}
