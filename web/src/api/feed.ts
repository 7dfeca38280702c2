import { randomText } from "../core/random";
import { sleep } from "../core/sleep";
import type { Connection, ConnectionListener, Message } from "./backend";
import { Refused, refusedByDisk, refusedWith } from "./refused";
import { retry } from "./retry";
import type { Action, Consequence, Countdown, Match, MatchEvent, Preview, Update } from "./types";

const POLL_MS = 1500;
const FIRST_RECONNECT_MS = 500;
const LONGEST_RECONNECT_MS = 30_000;
/** These actions are still meant after a lost link or a full disk, and so are repeated until they are stored. */
const RETRIED: Action["action"][] = ["roll", "move", "seed"];

/** What a feed needs of the network and the browser. */
export interface Transport {
  /** The token with which this device follows the match. */
  token: string;
  /** Calls one of the match's routes. */
  request<Reply>(method: string, route: string, body?: unknown): Promise<Reply>;
  connect(since: number, listener: ConnectionListener): Connection;
  /** Calls back whenever the device has woken or come online. */
  onWake(callback: () => void): void;
  reload(): void;
}

export function changesPlay(event: MatchEvent): boolean {
  return event.type === "roll" || event.type === "move" || event.type === "takeback";
}

/** Whether an action would mean something else after an event that its sender had not seen. */
function outdates(event: MatchEvent, { action }: Action): boolean {
  if (action === "accept" || action === "decline") return event.type === "ask";
  return ["roll", "move", "takeback"].includes(action) && changesPlay(event);
}

/** Follows one match and acts on it: over a socket, and over HTTP while there is none. */
export class Feed {
  readonly events: MatchEvent[];
  match: Match;
  /** When `match` arrived, which its clocks count from. */
  private receivedAt = performance.now();
  link: "up" | "down" | "gone" = "up";
  /** The last seq that happened while this page was cut off. */
  missedUntil = 0;

  private socket?: Connection;
  private onChange: () => void = () => {};

  constructor(
    private readonly transport: Transport,
    first: Update,
    private readonly signal: AbortSignal,
  ) {
    this.events = first.events;
    this.match = first.match;
  }

  get token(): string {
    return this.transport.token;
  }

  follow(onChange: () => void): void {
    this.onChange = onChange;
    void this.keepConnected();
    void this.keepPolling();
    this.signal.addEventListener("abort", () => this.socket?.close());
    // A phone that wakes should not wait for a ping to find its socket dead.
    this.transport.onWake(() => void this.poll());
  }

  /** Sends an action, which takes effect once, and never on a position that has changed. */
  async act(action: Action): Promise<void> {
    const id = randomText();
    for (;;) {
      const { seq } = this.match;
      const submit = (): Promise<void> => this.submit({ ...action, id, seq });
      try {
        return await (RETRIED.includes(action.action)
          ? retry(submit, this.signal, refusedByDisk)
          : this.unlessDown(submit));
      } catch (error) {
        if (!refusedWith(error, "stale-seq")) throw error;
        await this.reach(seq + 1);
        // A page that has been left learns no newer seq, and would be refused for ever.
        if (!this.following || this.events.slice(seq).some((event) => outdates(event, action))) return;
      }
    }
  }

  /** Asks what an action would now do. */
  foresee({ action, seat = "" }: Action): Promise<Consequence> {
    return this.unlessDown(() => this.call("GET", `/consequence?action=${action}&seat=${seat}`));
  }

  react(name: string): Promise<void> {
    return this.unlessDown(() => this.call("POST", "/reactions", { name }));
  }

  async choices<Choices>(begun: string, signal: AbortSignal): Promise<Choices> {
    type Reply = { seq: number; choices: Choices };
    const attempt = async (): Promise<Reply> =>
      (await this.overSocket<Reply>({ action: "choices", begun: begun || undefined })) ??
      this.call("GET", `/choices?begun=${encodeURIComponent(begun)}`);
    return (await this.query(attempt, signal)).choices;
  }

  preview(move: string, signal: AbortSignal): Promise<Preview> {
    const route = `/preview?move=${encodeURIComponent(move)}`;
    return this.query(() => this.call<Preview & { seq: number }>("GET", route), signal);
  }

  /** What is left of one of the match's clocks, which stand still while the link is down. */
  timeLeft({ left_ms, running }: Countdown): number {
    return Math.max(0, left_ms - (running && this.link === "up" ? performance.now() - this.receivedAt : 0));
  }

  private get following(): boolean {
    return !this.signal.aborted && this.link !== "gone";
  }

  /** Returns once the action's event is known. Its id makes it safe to send both ways. */
  private async submit(action: Action & { id: string; seq: number }): Promise<void> {
    if (await this.overSocket(action)) return;
    const { seq } = await this.call<Match>("POST", "/actions", action);
    await this.reach(seq);
  }

  /** Sends now or fails, so that nothing surprises the other players once the link is back. */
  private async unlessDown<Reply>(send: () => Promise<Reply>): Promise<Reply> {
    if (this.link === "down") throw new Error("offline");
    return send();
  }

  /** Repeats a question until it is answered, and then waits for the events that the answer presumes. */
  private async query<Reply extends { seq: number }>(
    attempt: () => Promise<Reply>,
    signal: AbortSignal,
  ): Promise<Reply> {
    const reply = await retry(attempt, signal);
    await this.reach(reply.seq);
    return reply;
  }

  /** Returns the answer, or undefined if there is no socket or it fails to bring one. */
  private async overSocket<Reply>(message: Message): Promise<Reply | undefined> {
    try {
      return this.socket?.ready ? await this.socket.request?.<Reply>(message) : undefined;
    } catch (error) {
      if (refusedWith(error, "no-such-match")) this.setLink("gone");
      if (error instanceof Refused) throw error;
      // The player has waited for this answer, and is told before the same wait begins over HTTP.
      this.setLink("down");
      return undefined;
    }
  }

  private async call<Reply>(method: string, route: string, body?: unknown): Promise<Reply> {
    try {
      return await this.transport.request<Reply>(method, route, body);
    } catch (error) {
      if (refusedWith(error, "no-such-match")) this.setLink("gone");
      else if (!(error instanceof Refused)) this.setLink("down");
      throw error;
    }
  }

  private setLink(link: Feed["link"]): void {
    if (!this.following) return;
    this.link = link;
    this.onChange();
  }

  /** Waits until the log is known up to a seq. */
  private async reach(seq: number): Promise<void> {
    while (this.following && this.match.seq < seq) {
      if (!(await this.poll())) await sleep(POLL_MS);
    }
  }

  private async poll(): Promise<boolean> {
    const since = this.match.seq;
    const update = await this.call<Update>("GET", `/events?since=${since}`).catch(() => undefined);
    if (update) this.accept(update, since);
    return update !== undefined;
  }

  /** Takes an update that was asked for when the log ended at `since`. */
  private accept({ events, match }: Update, since: number): void {
    // A log grows shorter only when the server has been restored from a backup.
    if (match.seq < since) this.transport.reload();
    for (const event of events) {
      if (event.seq === this.events.length + 1) this.events.push(event);
    }
    if (match.seq === this.events.length) [this.match, this.receivedAt] = [match, performance.now()];
    if (this.link === "down") this.missedUntil = this.match.seq;
    this.setLink("up");
  }

  private async keepConnected(): Promise<void> {
    for (let wait = FIRST_RECONNECT_MS; this.following; wait = Math.min(2 * wait, LONGEST_RECONNECT_MS)) {
      const since = this.match.seq;
      const onUpdate = (update: Update): void => {
        wait = FIRST_RECONNECT_MS;
        this.accept(update, since);
      };
      await new Promise<void>((onClose) => {
        this.socket = this.transport.connect(since, { onUpdate, onOutage: () => this.setLink("down"), onClose });
      });
      // The jitter keeps a restarted server from meeting all its clients at once.
      await sleep(wait * (0.5 + Math.random()));
    }
  }

  private async keepPolling(): Promise<void> {
    while (this.following) {
      await sleep(POLL_MS);
      if (this.following && (!this.socket?.ready || this.link === "down")) await this.poll();
    }
  }
}
