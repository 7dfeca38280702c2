// The current profile's matches, the server's and the device's, as one list that stays up to date.

import { sleep } from "../core/sleep";
import { recall, remember } from "../core/storage";
import { toast } from "../core/toasts";
import { engineIsHere } from "../device/engine";
import { resultsOnDevice, unfinishedAmong } from "../device/lists";
import { onStoreChange } from "../device/store";
import { pendingRemovals } from "../device/sync";
import { roster } from "../people/roster";
import { wordsFor } from "./client";
import { inInboxOrder } from "./inbox-order";
import { tokens } from "./keys";
import { SERVER_WAIT_MS } from "./lists";
import { isSeenHere } from "./seen";
import { hasServer, server } from "./server";
import { ServerInbox } from "./server-inbox";
import type { Listing } from "./types";

export interface Inbox {
  mine: Listing[];
  open: Listing[];
  /** The ids of the matches that will not open without a connection, where others would. */
  needConnection: string[];
}

/** Calls `show` with the inbox, and again after each change. It returns a function that says something may have changed. */
export function followInbox(signal: AbortSignal, show: (inbox: Inbox) => void): () => void {
  const own = tokens();
  let impatient = false;
  let readings = 0;
  const refresh = async (): Promise<void> => {
    // Without an engine, a list is of no use until the server answers.
    impatient ||= remotes.every(({ matches, tried }) => matches || (tried && engineIsHere()));
    if (signal.aborted || !impatient) return;
    const reading = ++readings;
    const inbox = await merge(own[0], remotes);
    if (reading === readings && !signal.aborted) show(inbox);
  };
  const stopWaiting = (): void => {
    impatient = true;
    void refresh();
  };
  const remotes = hasServer ? own.map((token, i) => new ServerInbox(token, i === 0, refresh, signal)) : [];
  for (const remote of remotes) {
    remote.follow().catch((error) => {
      toast(wordsFor(error));
      stopWaiting();
    });
  }
  if (!hasServer) stopWaiting();
  else if (engineIsHere()) void sleep(SERVER_WAIT_MS).then(stopWaiting);
  onStoreChange(refresh, signal);
  return refresh;
}

async function merge(profile: string, remotes: ServerInbox[]): Promise<Inbox> {
  const rows = await resultsOnDevice(profile);
  const onDevice = await unfinishedAmong(rows);
  const partial = remotes.some(({ matches }) => !matches);
  // The server's matches stay listed without it, so that none seems lost.
  const listed = partial ? (lastLists()[profile] ?? []) : remotes.flatMap(({ matches }) => matches ?? []);
  if (hasServer && !partial) rememberList(profile, listed);
  const hidden = [...rows.map(({ id }) => id), ...pendingRemovals()];
  const remote = listed.filter((match) => !hidden.includes(match.id) && (match.awaits || !isSeenHere(match)));
  const byId = new Map<string, Listing>([...remote, ...onDevice].map((match) => [match.id, match]));
  return {
    mine: inInboxOrder([...byId.values()]),
    open: remotes[0]?.open.filter(({ id }) => !byId.has(id)) ?? [],
    needConnection: remote.filter(({ online }) => partial || (server.engine && !online)).map(({ id }) => id),
  };
}

const lastLists = (): Record<string, Listing[] | undefined> => recall("inboxes", {});

/** The lists of profiles that have left the device are dropped. */
function rememberList(profile: string, list: Listing[]): void {
  const lists = { ...lastLists(), [profile]: list };
  remember("inboxes", Object.fromEntries(roster().map(([own]) => [own, lists[own]])));
}
