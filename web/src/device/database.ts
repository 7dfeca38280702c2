// What a device stores is promised: a change of its form needs a new VERSION, an upgrade and a fixture.

import { Refused } from "../api/refused";
import { hasServer } from "../api/server";
import type { Match } from "../api/types";
import type { TransferEvent } from "../api/wire.gen";
import { recall, remember } from "../core/storage";

const NAME = "playfield";
const VERSION = 2;

export interface MatchRow {
  id: string;
  format: number;
  secret: string;
  seq: number;
  played: boolean;
  /** Empty until the match is over. */
  outcome: string;
  /** The match as it was last shown, so that a list needs no engine. */
  view?: Match;
  /** The server has the match up to its end, or may have some of it. */
  onServer?: "yes" | "maybe";
  /** The own token of its profile. Version 1 had none. */
  owner?: string;
  /** The own tokens of the profiles that have deleted it while another kept it. */
  leftBy?: string[];
  /** The players to whom an unfinished match's seats were given. They are read from its log, and never stored here. */
  seated?: string[];
}

/** The stored rows, within one transaction. */
export interface Tables {
  match(id: string): Promise<MatchRow | undefined>;
  matches(): Promise<MatchRow[]>;
  events(id: string, after: number, count?: number): Promise<TransferEvent[]>;
  put(row: MatchRow): void;
  addEvent(id: string, seq: number, event: TransferEvent): void;
  remove(id: string): void;
}

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function tablesOf(transaction: IDBTransaction): Tables {
  const [matches, events] = [transaction.objectStore("matches"), transaction.objectStore("events")];
  const range = (id: string, after: number): IDBKeyRange => IDBKeyRange.bound([id, after + 1], [id, Infinity]);
  return {
    match: (id) => result(matches.get(id)),
    matches: () => result(matches.getAll()),
    events: (id, after, count) => result(events.getAll(range(id, after), count)),
    put: (row) => matches.put(row),
    addEvent: (id, seq, event) => events.add(event, [id, seq]),
    remove(id) {
      matches.delete(id);
      events.delete(range(id, 0));
    },
  };
}

/** These stand in where the browser allows no storage, for as long as the page is open. */
function tablesInMemory(): Tables {
  const [matches, events] = [new Map<string, MatchRow>(), new Map<string, TransferEvent[]>()];
  return {
    match: async (id) => matches.get(id),
    matches: async () => [...matches.values()],
    events: async (id, after, count = Infinity) => events.get(id)?.slice(after, after + count) ?? [],
    put: (row) => matches.set(row.id, row),
    addEvent: (id, _, event) => events.set(id, [...(events.get(id) ?? []), event]),
    remove(id) {
      matches.delete(id);
      events.delete(id);
    },
  };
}

const memory = tablesInMemory();
let opening: Promise<IDBDatabase | undefined> | undefined;

async function open(): Promise<IDBDatabase> {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = ({ oldVersion }) => {
    if (oldVersion > 0) return;
    request.result.createObjectStore("matches", { keyPath: "id" });
    request.result.createObjectStore("events");
  };
  const opened = await result(request);
  // A newer version's upgrade waits for this, and a phone may close the connection while it sleeps.
  opened.onversionchange = opened.onclose = () => {
    opened.close();
    opening = undefined;
  };
  remember("database", true);
  return opened;
}

function database(): Promise<IDBDatabase | undefined> {
  opening ??= open().catch((error) => {
    // An empty stand-in must not hide a database that has opened before.
    if (!recall("database", false)) return undefined;
    opening = undefined;
    throw new Refused({ code: "store-unreadable", detail: String(error) });
  });
  return opening;
}

/** Whether what is stored outlasts the page. */
export const isDurable = (): Promise<boolean> => database().then(Boolean, () => false);

/** Returns once the work's changes are on disk. The work may wait only for the tables. */
export async function transact<T>(mode: IDBTransactionMode, work: (tables: Tables) => Promise<T>): Promise<T> {
  const transaction = (await database())?.transaction(["matches", "events"], mode, { durability: "strict" });
  // With a server, a match has a better place than memory.
  if (!transaction && hasServer && mode === "readwrite") throw new Refused({ code: "not-stored", detail: NAME });
  if (!transaction) return work(memory);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const working = work(tablesOf(transaction)).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([working, committed]))[0];
}
