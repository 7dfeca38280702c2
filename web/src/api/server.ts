import type { GameInfo, GameName } from "./types";

interface Server {
  /** The address for invitations, or "" for the page's own. */
  public_url: string;
  open_tables: boolean;
  /** Only the server's own machine can reach it. */
  private: boolean;
  languages: { code: string; tag: string; name: string }[];
  games: Record<GameName, GameInfo>;
}

/** What the server wrote into the page. */
export const server: Server = JSON.parse(document.getElementById("server")?.textContent ?? "");

/** Returns the address at which other devices reach a path. */
export function publicLink(path: string): string {
  return (server.public_url || location.origin) + path;
}
