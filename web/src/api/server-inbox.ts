import { sleep } from "../core/sleep";
import { engineIsHere } from "../device/engine";
import { request } from "./client";
import { retry } from "./retry";
import { retryWithNotice } from "./retry-notice";
import { openSocket } from "./server-backend";
import { reportSight } from "./sight";
import type { InboxNews, Listing, Lobby, MatchPage } from "./wire.gen";

const PATH = "/api/v1/inbox";
const FIRST_RECONNECT_MS = 500;
/** Where sockets do not work, this is how often the list is polled. */
const LONGEST_RECONNECT_MS = 8000;
/** A socket that is silent for this long is pinged, and after as long again is dead. */
const IDLE_MS = 10_000;

/** Keeps a copy of one token's list on the server. */
export class ServerInbox {
  /** Undefined while the server cannot be reached. */
  matches?: Listing[];
  open: Listing[] = [];
  /** Set once the first request has been answered or has failed. */
  tried = false;

  constructor(
    private readonly token: string,
    private readonly withOpenTables: boolean,
    private readonly onChange: () => void,
    private readonly signal: AbortSignal,
  ) {}

  /** Fails only if the server refuses the list. */
  async follow(): Promise<void> {
    await (engineIsHere() ? retry : retryWithNotice)(() => this.load(), this.signal);
    for (let wait = FIRST_RECONNECT_MS; ; wait = Math.min(2 * wait, LONGEST_RECONNECT_MS)) {
      if (await this.listen()) wait = FIRST_RECONNECT_MS;
      // The wait varies, so that pages do not all return at once after a restart.
      await sleep(wait * (0.5 + Math.random() / 2));
      await retry(() => this.load(), this.signal);
    }
  }

  private async load(): Promise<void> {
    try {
      const lobby = await request<Lobby>("GET", "/site/lobby", this.token);
      for (let { next } = lobby; next; ) {
        const page = await request<MatchPage>("GET", `${PATH}?after=${next}`, this.token);
        lobby.mine.push(...page.matches);
        next = page.next;
      }
      [this.matches, this.open] = [lobby.mine, lobby.open];
    } catch (error) {
      [this.matches, this.open] = [undefined, []];
      throw error;
    } finally {
      this.tried = true;
      this.onChange();
    }
  }

  /** Lasts as long as one socket, and returns whether that gave a list. */
  private listen(): Promise<boolean> {
    const socket = openSocket(`${PATH}/live?open=${this.withOpenTables}`);
    const listening = new AbortController();
    const options = { signal: listening.signal };
    let [parts, listed]: [Listing[], boolean] = [[], false];
    let silence: ReturnType<typeof setTimeout> | undefined;
    return new Promise((resolve) => {
      const close = (): void => {
        listening.abort();
        clearTimeout(silence);
        socket.close();
        resolve(listed);
      };
      const afterSilence = (then: () => void): void => {
        clearTimeout(silence);
        silence = setTimeout(then, IDLE_MS);
      };
      const ping = (): void => {
        if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ action: "ping" }));
        afterSilence(close);
      };
      const receive = (news: InboxNews): void => {
        afterSilence(ping);
        if (news.type === "list") {
          parts.push(...news.matches);
          if (news.more) return;
          [this.matches, parts, listed] = [parts, [], true];
        } else if (news.type === "changes") {
          const outdated = [...(news.removed ?? []), ...news.matches.map(({ id }) => id)];
          this.matches = [...(this.matches ?? []).filter(({ id }) => !outdated.includes(id)), ...news.matches];
        } else if (news.type === "open") {
          this.open = news.matches;
        } else return;
        this.onChange();
      };
      socket.addEventListener("open", () => socket.send(JSON.stringify({ token: this.token })), options);
      socket.addEventListener("message", ({ data }) => receive(JSON.parse(data)), options);
      socket.addEventListener("close", close, options);
      this.signal.addEventListener("abort", close, options);
      addEventListener("offline", close, options);
      reportSight(socket);
      afterSilence(close);
    });
  }
}
