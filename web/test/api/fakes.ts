import type { TestContext } from "node:test";
import type { ConnectionListener } from "../../src/api/backend";
import { Feed, type Transport } from "../../src/api/feed";
import { Refused } from "../../src/api/refused";
import { MatchSocket } from "../../src/api/socket";
import type { Match, MatchEvent, Problem, Update } from "../../src/api/types";

export const matchAt = (seq: number, fields: Partial<Match> = {}): Match =>
  ({ id: "m", seq, position: "start", ...fields }) as Match;
export const event = (seq: number, type: MatchEvent["type"]): MatchEvent => ({ seq, type, at: `t${seq}` });
export const problem = (status: number, code: string): Problem => ({ status, code, detail: code }) as Problem;
export const refusal = (status: number, code: string): Refused => new Refused(problem(status, code));

/** Lets every promise that can settle do so. */
export const settle = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

/** Tells how a promise has settled so far. */
export function track<T>(promise: Promise<T>): { state: string; value?: unknown } {
  const outcome: { state: string; value?: unknown } = { state: "pending" };
  promise.then(
    (value) => Object.assign(outcome, { state: "resolved", value }),
    (value) => Object.assign(outcome, { state: "rejected", value }),
  );
  return outcome;
}

export class FakeWebSocket extends EventTarget {
  readonly sent: Record<string, unknown>[] = [];
  closed = false;

  constructor(readonly since: number) {
    super();
  }

  get last(): Record<string, unknown> {
    return this.sent.at(-1) ?? {};
  }

  send(text: string): void {
    this.sent.push(JSON.parse(text));
  }

  close(): void {
    this.closed = true;
  }

  deliver(message: object): Promise<void> {
    return this.emit(new MessageEvent("message", { data: JSON.stringify(message) }));
  }

  emit(event: Event): Promise<void> {
    this.dispatchEvent(event);
    return settle();
  }
}

/** A feed at seq 1 in mock time, with a network that the test controls. */
export class FakeNetwork implements Transport {
  readonly token = "token";
  readonly sockets: FakeWebSocket[] = [];
  readonly requests: string[] = [];
  readonly posted: Record<string, unknown>[] = [];
  /** The server's log, from which polls are answered. */
  log = [event(1, "created")];
  /** While this is set, every request fails with it. */
  failure?: Error;
  /** Answers every request but a poll. */
  answer: () => unknown = () => matchAt(this.log.push(event(this.log.length + 1, "move")));
  reloads = 0;
  wake = (): void => {};
  readonly leaving = new AbortController();
  readonly feed = new Feed(this, { events: [...this.log], match: matchAt(1) }, this.leaving.signal);
  private now = Math.ceil(performance.now());

  constructor(private readonly t: TestContext) {
    t.mock.timers.enable({ apis: ["setTimeout"] });
    t.mock.method(performance, "now", () => this.now);
    t.mock.method(Math, "random", () => 0.5);
    this.feed.follow(() => {});
  }

  get socket(): FakeWebSocket {
    return this.sockets.at(-1) as FakeWebSocket;
  }

  /** Opens the latest socket, and gives it its first update. */
  async open(fields: Partial<Match> = {}): Promise<FakeWebSocket> {
    await this.socket.emit(new Event("open"));
    await this.socket.deliver({ type: "update", ...this.update(this.socket.since, fields) });
    return this.socket;
  }

  /** Advances in steps, so that timers which are set meanwhile fire too. */
  async pass(ms: number): Promise<void> {
    const step = 50;
    for (let passed = 0; passed < ms; passed += step) {
      await settle();
      this.now += step;
      this.t.mock.timers.tick(step);
    }
    await settle();
  }

  async request<Reply>(method: string, route: string, body?: unknown): Promise<Reply> {
    this.requests.push(`${method} ${route}`);
    if (body) this.posted.push(body as Record<string, unknown>);
    if (this.failure) throw this.failure;
    const since = route.match(/^\/events\?since=(\d+)$/)?.[1];
    return (since ? this.update(Number(since)) : this.answer()) as Reply;
  }

  connect(since: number, listener: ConnectionListener): MatchSocket {
    this.sockets.push(new FakeWebSocket(since));
    return new MatchSocket(this.socket as unknown as WebSocket, this.token, listener);
  }

  onWake(callback: () => void): void {
    this.wake = callback;
  }

  reload(): void {
    this.reloads++;
  }

  private update(since: number, fields: Partial<Match> = {}): Update {
    return { events: this.log.slice(since), match: matchAt(this.log.length, fields) };
  }
}
