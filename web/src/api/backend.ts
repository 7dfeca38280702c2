import type { Update } from "./types";

/** What keeps matches and answers questions: the server, or the engine on this device. Both have the same routes. */
export interface Backend {
  request<Reply>(method: string, path: string, token: string, body?: unknown): Promise<Reply>;
  /** Gets a route that gives a file. */
  text(path: string, signal?: AbortSignal): Promise<string>;
  /** Posts a file, and yields each line of the answer as it comes. */
  upload<Line>(path: string, file: Blob, signal: AbortSignal): AsyncGenerator<Line>;
  /** Follows a match from a seq on. */
  connect(id: string, token: string, since: number, listener: ConnectionListener): Connection;
}

export interface Connection {
  /** Whether it is delivering the match's news. */
  readonly ready: boolean;
  /** Sends a message and returns its answer, after the events that it refers to. Without this, routes are called. */
  request?<Answer>(message: Message): Promise<Answer>;
  close(): void;
}

export type Message = { action: string; id?: string; begun?: string };

export interface ConnectionListener {
  onUpdate(update: Update): void;
  /** The server has lost its database. The connection stays open, and an update ends the outage. */
  onOutage(): void;
  onClose(): void;
}

export function matchPath(id: string): string {
  return `/api/v1/matches/${encodeURIComponent(id)}`;
}
