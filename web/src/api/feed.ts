import { sleep } from "../core/motion";
import { randomText } from "../core/random";
import { persist, Refused, refusedWith, request } from "./client";
import { matchPath } from "./matches";
import { listen } from "./socket";
import type { Action, Countdown, Match, MatchEvent, Update } from "./types";

const POLL_MS = 1500;
const LONGEST_RECONNECT_MS = 30_000;
/** The actions that are still meant when a lost link returns, and so are repeated until answered. */
const LASTING: Action["action"][] = ["roll", "move", "seed"];

export function changesPlay(event: MatchEvent): boolean {
  return event.type === "roll" || event.type === "move" || event.type === "takeback";
}

/** Whether an action would mean something else after an event that its sender had not seen. */
function outdates(event: MatchEvent, { action }: Action): boolean {
  if (action === "accept" || action === "decline") return event.type === "ask";
  return ["roll", "move", "takeback"].includes(action) && changesPlay(event);
}

/** One match's log, kept up to date over a socket, and by polling while there is none. */
export class Feed {
  readonly events: MatchEvent[];
  match: Match;
  /** When `match` arrived, which its clocks count from. */
  private receivedAt = performance.now();
  link: "up" | "down" | "gone" = "up";
  /** The last seq that happened while this page was cut off. */
  missedUntil = 0;

  private readonly path: string;
  private socketWorks = false;
  private onChange: () => void = () => {};

  constructor(
    readonly token: string,
    first: Update,
    private readonly signal: AbortSignal,
  ) {
    this.events = first.events;
    this.match = first.match;
    this.path = matchPath(first.match.id);
  }

  follow(onChange: () => void): void {
    this.onChange = onChange;
    void this.keepListening();
    void this.keepPolling();
    // A phone that wakes should not wait for the heartbeat to find its socket dead.
    const wake = (): unknown => document.hidden || this.pull();
    document.addEventListener("visibilitychange", wake, { signal: this.signal });
    addEventListener("online", wake, { signal: this.signal });
  }

  /** Sends an action, which takes effect once, and never on a position that has changed. */
  async act(action: Action): Promise<void> {
    const id = randomText();
    for (;;) {
      const seq = this.match.seq;
      try {
        const body = { ...action, id, seq };
        const after = await (LASTING.includes(action.action)
          ? persist(() => this.call<Match>("POST", "/actions", body), this.signal)
          : this.send<Match>("/actions", body));
        return await this.reach(after.seq);
      } catch (error) {
        if (!refusedWith(error, "stale-seq")) throw error;
        await this.reach(seq + 1);
        // A page that has been left learns no newer seq, and would be refused for ever.
        if (!this.following || this.events.slice(seq).some((event) => outdates(event, action))) return;
      }
    }
  }

  /** Sends now or fails, so that nothing surprises the table once the link is back. */
  async send<Reply>(route: string, body: unknown): Promise<Reply> {
    if (this.link === "down") throw new Error("offline");
    return this.call<Reply>("POST", route, body);
  }

  ask<Reply>(route: string, signal: AbortSignal): Promise<Reply> {
    return persist(() => this.call<Reply>("GET", route), signal);
  }

  /** What is left of one of the match's clocks, which stand still while the link is down. */
  timeLeft({ left_ms, running }: Countdown): number {
    return Math.max(0, left_ms - (running && this.link === "up" ? performance.now() - this.receivedAt : 0));
  }

  private get following(): boolean {
    return !this.signal.aborted && this.link !== "gone";
  }

  private async call<Reply>(method: string, route: string, body?: unknown): Promise<Reply> {
    try {
      return await request<Reply>(method, this.path + route, this.token, body);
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
  async reach(seq: number): Promise<void> {
    while (this.following && this.match.seq < seq) {
      if (!(await this.pull())) await sleep(POLL_MS);
    }
  }

  private async pull(): Promise<boolean> {
    const since = this.match.seq;
    const update = await this.call<Update>("GET", `/events?since=${since}`).catch(() => undefined);
    // A log grows shorter only when the server has been restored from a backup.
    if (update && update.match.seq < since) location.reload();
    if (update) this.accept(update);
    return update !== undefined;
  }

  private accept({ events, match }: Update): void {
    for (const event of events) {
      if (event.seq === this.events.length + 1) this.events.push(event);
    }
    if (match.seq === this.events.length) [this.match, this.receivedAt] = [match, performance.now()];
    if (this.link === "down") this.missedUntil = this.match.seq;
    this.setLink("up");
  }

  private async keepListening(): Promise<void> {
    for (let wait = 500; this.following; wait = Math.min(2 * wait, LONGEST_RECONNECT_MS)) {
      const receive = (update: Update): void => {
        [this.socketWorks, wait] = [true, 500];
        this.accept(update);
      };
      const path = `${this.path}/live?view=true&since=${this.match.seq}`;
      await listen(path, this.token, receive, () => this.setLink("down"), this.signal);
      this.socketWorks = false;
      // The jitter keeps a restarted server from meeting all its clients at once.
      await sleep(wait * (0.5 + Math.random()));
    }
  }

  private async keepPolling(): Promise<void> {
    while (this.following) {
      await sleep(POLL_MS);
      if (this.following && (!this.socketWorks || this.link === "down")) await this.pull();
    }
  }
}
