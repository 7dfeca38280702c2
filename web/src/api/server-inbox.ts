import { engineIsHere } from "../device/engine";
import { request } from "./client";
import { keepFollowing, listenTo } from "./news";
import { retry } from "./retry";
import { retryWithNotice } from "./retry-notice";
import { openSocket } from "./server-backend";
import { reportSight } from "./sight";
import type { InboxNews, Listing, Lobby, MatchPage } from "./wire.gen";

const PATH = "/api/v1/inbox";
const POLL_MS = 8000;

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
    await keepFollowing({ load: () => this.load(), listen: () => this.listen(), pollMs: POLL_MS }, this.signal);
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

  private async listen(): Promise<boolean> {
    const socket = openSocket(`${PATH}/live?open=${this.withOpenTables}`);
    let [parts, listed]: [Listing[], boolean] = [[], false];
    const receive = (news: InboxNews): void => {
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
    const closed = listenTo(socket, this.token, receive, this.signal);
    reportSight(socket);
    await closed;
    return listed;
  }
}
