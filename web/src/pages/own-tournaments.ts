import { request } from "../api/client";
import { tokens } from "../api/keys";
import { retry } from "../api/retry";
import type { Listed } from "../tournament/list";
import type { Listing } from "../tournament/wire.gen";
import { loadExtras } from "./load-extras";

/** The front page's list of the current profile's tournaments. Its script is fetched only for those who have one. */
export async function ownTournaments(signal: AbortSignal): Promise<HTMLElement | undefined> {
  const load = async (token: string): Promise<Listed[]> =>
    (await retry(() => request<Listing[]>("GET", "/api/v1/tournaments", token), signal)).map((each) => ({
      ...each,
      token,
    }));
  const all = (await Promise.all(tokens().map(load))).flat();
  return all.length > 0 ? (await loadExtras(signal)).tournamentList(all, signal) : undefined;
}
