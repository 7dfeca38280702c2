import { request } from "./client";
import { tokens } from "./keys";
import { retryWithNotice } from "./retry-notice";
import type { Lobby, Match, MatchRequest, Update } from "./types";

export function matchPath(id: string): string {
  return `/api/v1/matches/${encodeURIComponent(id)}`;
}

export function createMatch(wanted: MatchRequest): Promise<Match> {
  return request("POST", "/api/v1/matches", tokens()[0], { ...wanted, await_seeds: true });
}

export function findByCode(code: string): Promise<Match> {
  return request("GET", `/api/v1/codes/${encodeURIComponent(code)}`, "");
}

/** Loads a match with the token that holds seats in it, or else with the device's own. */
export async function loadMatch(id: string, signal: AbortSignal): Promise<{ token: string; update: Update }> {
  const load = async (token: string): Promise<{ token: string; update: Update }> => ({
    token,
    update: await retryWithNotice(() => request<Update>("GET", `${matchPath(id)}/events`, token), signal),
  });
  const [own, ...others] = tokens();
  const loaded = await Promise.all([load(own), ...others.map(load)]);
  return loaded.find(({ update }) => update.match.you.length > 0 || update.match.host) ?? loaded[0];
}

export async function loadLobby(signal: AbortSignal): Promise<Lobby> {
  const lists = await Promise.all(
    tokens().map((token) => retryWithNotice(() => request<Lobby>("GET", "/site/lobby", token), signal)),
  );
  const mine = new Map(lists.flatMap((list) => list.mine).map((match) => [match.id, match]));
  return {
    mine: [...mine.values()].sort((a, b) => Date.parse(b.updated) - Date.parse(a.updated)),
    open: lists[0]?.open.filter((match) => !mine.has(match.id)) ?? [],
  };
}

export async function forgetMatch(id: string): Promise<void> {
  await Promise.all(tokens().map((token) => request("DELETE", `/site/matches/${id}`, token)));
}
