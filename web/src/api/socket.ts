import type { Connection, ConnectionListener, Message } from "./backend";
import { applyPatch, type Patch } from "./patch";
import { errorFor } from "./refused";
import type { Match, Problem, Update } from "./types";

/** A socket that is silent for this long is pinged. */
const IDLE_MS = 5000;
/** A socket that leaves a message unanswered for this long is dead, whatever the browser believes. */
const ANSWER_TIMEOUT_MS = 4000;
const OPEN_TIMEOUT_MS = 10_000;

type ServerMessage =
  | ({ type: "update" } & Update)
  | ({ type: "patch" } & Patch)
  | { type: "ack" | "pong" | "choices"; id: string }
  | { type: "error"; id?: string; problem: Problem };

interface Pending {
  resolve(answer: unknown): void;
  reject(error: Error): void;
  timeout: ReturnType<typeof setTimeout>;
}

/** One connection to a match. It turns patches into whole updates, and pairs answers with their requests. */
export class MatchSocket implements Connection {
  /** Patches apply to this, and not to a match that was polled meanwhile. */
  private match?: Match;
  private readonly pending = new Map<string, Pending>();
  private requests = 0;
  private silence = setTimeout(() => this.close(), OPEN_TIMEOUT_MS);
  private readonly listening = new AbortController();

  constructor(
    private readonly socket: WebSocket,
    token: string,
    private readonly listener: ConnectionListener,
  ) {
    const options = { signal: this.listening.signal };
    socket.addEventListener("open", () => socket.send(JSON.stringify({ token })), options);
    socket.addEventListener("message", ({ data }) => this.receive(JSON.parse(data)), options);
    socket.addEventListener("close", () => this.close(), options);
  }

  get ready(): boolean {
    return this.match !== undefined && !this.listening.signal.aborted;
  }

  request<Answer>(message: Message): Promise<Answer> {
    const id = message.id ?? String(++this.requests);
    this.socket.send(JSON.stringify({ ...message, id }));
    return new Promise((resolve, reject) => {
      this.pending.set(id, { resolve, reject, timeout: setTimeout(() => this.close(), ANSWER_TIMEOUT_MS) });
    });
  }

  close(): void {
    if (this.listening.signal.aborted) return;
    this.listening.abort();
    clearTimeout(this.silence);
    this.socket.close();
    this.rejectAll(new Error("the socket has closed"));
    this.listener.onClose();
  }

  private receive(message: ServerMessage): void {
    clearTimeout(this.silence);
    // Any answer to the ping will do, and without one the request closes the socket.
    this.silence = setTimeout(() => this.request({ action: "ping" }).catch(() => {}), IDLE_MS);
    if (message.type === "update") {
      this.update(message);
    } else if (message.type === "patch") {
      if (this.match) this.update({ events: message.events, match: applyPatch(this.match, message) });
    } else if (message.type !== "error") {
      this.take(message.id)?.resolve(message);
    } else if (message.id) {
      this.take(message.id)?.reject(errorFor(message.problem));
    } else if (message.problem.code === "unavailable") {
      // An answer could now come without its events.
      this.rejectAll(errorFor(message.problem));
      this.listener.onOutage();
    }
  }

  private update({ events, match }: Update): void {
    this.match = match;
    this.listener.onUpdate({ events, match });
  }

  private take(id: string): Pending | undefined {
    const pending = this.pending.get(id);
    this.pending.delete(id);
    clearTimeout(pending?.timeout);
    return pending;
  }

  private rejectAll(error: Error): void {
    for (const id of this.pending.keys()) this.take(id)?.reject(error);
  }
}
