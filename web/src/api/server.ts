import type { GameInfo, GameName } from "./types";

interface Edition {
  code: string;
  tag: string;
  name: string;
  messages: string;
  /** The messages that only the extra pages use. */
  extras?: string;
  manifest?: string;
}

interface Server {
  host: "server" | "static" | "file";
  /** The addresses of the site's scripts, and if it has an engine, of that and its worker. */
  script: string;
  extras: string;
  engine?: string;
  worker?: string;
  /** The address for invitations, or "" for the page's own. */
  public_url: string;
  /** The path that a server's site is under, such as /games, or "". */
  base: string;
  open_tables: boolean;
  outside_bots: boolean;
  /** New matches on the server need a password. */
  password: boolean;
  /** Only the server's own machine can reach it. */
  private: boolean;
  /** English comes first. */
  languages: [Edition, ...Edition[]];
  games: Record<GameName, GameInfo>;
}

/** What the server, or its export, wrote into the page. */
export const server: Server = JSON.parse(document.getElementById("server")?.textContent ?? "");

export const hasServer = server.host === "server";
