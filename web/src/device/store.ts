// The logs of this device's matches. Tabs share them, and the seq that an append expects settles their races.

import type { Change, ReadQuery, StoredLog } from "../api/wire.gen";
import { currentTokens, roster, tokensOf } from "../people/roster";
import { type MatchRow, type Tables, transact } from "./database";

export interface StoreChange {
  id: string;
  /** `own` and `other` are appends by this tab and by another. */
  kind: "own" | "other" | "removed";
  /** The id under which a removed match goes on: its own on the server, or a new one here. */
  movedTo?: string;
  over?: boolean;
}

const listeners = new Set<(change: StoreChange) => void>();
const otherTabs = openChannel();

/** Firefox refuses the channel where it blocks storage, and then no tab has anything to tell. */
function openChannel(): BroadcastChannel | undefined {
  try {
    const channel = new BroadcastChannel("playfield.matches");
    channel.onmessage = ({ data }: MessageEvent<StoreChange>) => notify(data);
    return channel;
  } catch {
    return undefined;
  }
}

function notify(change: StoreChange): void {
  for (const listener of [...listeners]) listener(change);
}

export function onStoreChange(listener: (change: StoreChange) => void, signal?: AbortSignal): void {
  listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener));
}

function announce(change: StoreChange): void {
  otherTabs?.postMessage({ ...change, kind: change.kind === "own" ? "other" : change.kind });
  notify(change);
}

/** The own token of the profile that a match belongs to. One that names none of them is the first's. */
export const ownerOf = ({ owner }: MatchRow): string => (tokensOf(owner) ?? roster()[0])[0];

/** Stores all the changes, or none if a log has moved on. */
export async function appendChanges(changes: Change[]): Promise<boolean> {
  const stored = await transact("readwrite", async (tables) => {
    const rows = await Promise.all(changes.map(({ id }) => tables.match(id)));
    if (changes.some(({ after }, i) => (rows[i]?.seq ?? 0) !== after)) return false;
    // A rematch is stored together with the match that it follows.
    const earlier = rows.find(Boolean);
    const owner = earlier ? ownerOf(earlier) : currentTokens()[0];
    for (const [i, { id, after, format, secret, events, played, outcome }] of changes.entries()) {
      // The server's copy of a match is out of date once its end has been taken back.
      const onServer = rows[i]?.onServer && (outcome ? rows[i].onServer : "maybe");
      tables.put({ id, format, secret, owner, ...rows[i], seq: after + events.length, played, outcome, onServer });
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

/** Seats are given right after a match's first event, and no game has more than this. */
const MAX_SEATS = 4;

async function withSeated(tables: Tables, row: MatchRow): Promise<MatchRow> {
  if (row.outcome) return row;
  return { ...row, seated: (await tables.events(row.id, 1, MAX_SEATS)).map(({ player }) => player) };
}

export const findRow = (id: string): Promise<MatchRow | undefined> =>
  transact("readonly", async (tables) => {
    const row = await tables.match(id);
    return row && withSeated(tables, row);
  });

export const allRows = (): Promise<MatchRow[]> =>
  transact("readonly", async (tables) => Promise.all((await tables.matches()).map((row) => withSeated(tables, row))));

/** Notes something beside a match's log, unless the match has gone. */
export function annotate(id: string, notes: Pick<MatchRow, "view" | "onServer" | "owner" | "leftBy">): Promise<void> {
  return transact("readwrite", async (tables) => {
    const row = await tables.match(id);
    if (row) tables.put({ ...row, ...notes });
  });
}

/** Changes nothing if the match has gone on meanwhile. */
export function replaceOutcome(id: string, old: string, outcome: string): Promise<void> {
  return transact("readwrite", async (tables) => {
    const row = await tables.match(id);
    if (row?.outcome === old) tables.put({ ...row, outcome });
  });
}

/** A match that has moved is removed only if its log still ends at the seq that it was taken at. */
export async function removeMatch(id: string, moved?: { to: string; seq: number }): Promise<boolean> {
  const removed = await transact("readwrite", async (tables) => {
    const row = await tables.match(id);
    if (row && moved && row.seq !== moved.seq) return false;
    tables.remove(id);
    return true;
  });
  if (removed) announce({ id, kind: "removed", movedTo: moved?.to });
  return removed;
}
