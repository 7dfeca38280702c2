import { t } from "../core/text";
import { deviceBackend } from "../device/backend";
import { rowOnDevice } from "../device/lists";
import { annotate, onStoreChange, ownerOf } from "../device/store";
import { fork, giveToServer } from "../device/sync";
import { withPassword } from "../pages/password";
import { roster } from "../people/roster";
import { matchPath } from "./backend";
import { request } from "./client";
import type { Transport } from "./feed";
import { partsIn } from "./household";
import { tokens } from "./keys";
import { refusedWith } from "./refused";
import { retryWithNotice } from "./retry-notice";
import { backendFor, backendOf } from "./routing";
import { hasServer, server } from "./server";
import { transportTo } from "./transport";
import type { Match, MatchRequest, Update } from "./types";

export async function createMatch(wanted: MatchRequest): Promise<Match> {
  const post = (send: typeof request): Promise<Match> =>
    send("POST", "/api/v1/matches", tokens()[0], { ...wanted, await_seeds: true });
  const backend = await backendFor(wanted);
  if (backend !== deviceBackend) return withPassword(() => post(backend.request));
  // A device that is full, or whose engine fails, can still play on the server.
  const match = await post(backend.request).catch((error) =>
    hasServer ? withPassword(() => post(request)).catch(() => Promise.reject(error)) : Promise.reject(error),
  );
  annotate(match.id, { view: match }).catch(() => {});
  navigator.storage?.persist?.().catch(() => {});
  return match;
}

/** Loads a match with the token of whichever profile takes part in it, the current one first. */
export async function loadMatch(id: string, signal: AbortSignal): Promise<{ transport: Transport; update: Update }> {
  const backend = await backendOf(id);
  const unreachable = server.engine && backend !== deviceBackend ? t("device.matchOnServer") : undefined;
  const load = async (token: string): Promise<{ transport: Transport; update: Update }> => {
    const transport = transportTo(backend, id, token, signal);
    return {
      transport,
      update: await retryWithNotice(() => transport.request<Update>("GET", "/events"), signal, unreachable),
    };
  };
  const row = await rowOnDevice(id);
  const own = row ? ownerOf(row) : tokens()[0];
  const loaded = await load(own);
  if (backend === deviceBackend || takesPart(loaded.update.match)) return loaded;
  if (roster().flat().length < 2) return loaded;
  const parts = await retryWithNotice(() => partsIn(id), signal, unreachable);
  const given = parts.find(({ profile, seat }) => profile === own && seat)?.seat ?? "";
  const seated =
    parts.find(({ holds }) => holds?.includes(given)) ??
    parts.find(({ holds, host, invited }) => holds || host || invited);
  return seated ? load(seated.token) : loaded;
}

const takesPart = ({ you, host, invited }: Match): boolean => you.length > 0 || Boolean(host || invited);

export async function loadRecord(id: string, signal?: AbortSignal): Promise<string> {
  return (await backendOf(id)).text(`${matchPath(id)}/record`, signal);
}

/** Makes sure that other devices can open a match, and returns the id under which they can. */
export async function publishMatch(id: string): Promise<{ id: string; moved: boolean }> {
  const row = await rowOnDevice(id);
  try {
    if (row) await withPassword(() => giveToServer(row));
    return { id, moved: row?.outcome === "" };
  } catch (error) {
    if (!refusedWith(error, "diverged")) throw error;
    return publishMatch(await fork(id));
  }
}

/** Calls back if any tab moves a match to the server, or to a new id. */
export function onMatchMoved(id: string, callback: (to: string) => void, signal: AbortSignal): void {
  onStoreChange((change) => change.id === id && change.movedTo && callback(change.movedTo), signal);
}
