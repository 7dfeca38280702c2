import { changesPlay, Feed } from "../api/feed";
import { retry } from "../api/retry";
import { serverBackend } from "../api/server-backend";
import { transportTo } from "../api/transport";
import type { Match, Update } from "../api/types";
import { isInTurn } from "../match/context";
import type { Member } from "./party";
import type { Place } from "./summons";

/** A member's part in a match that has no result yet. */
export class Seat implements Place {
  visited = false;
  changed = false;
  turnSince?: number;
  private shownSeq = 0;
  private knownSeq = 0;
  /** The seq of the others' last roll or move, which tells one turn from the next. */
  private turnAfter?: number;
  private watcher?: AbortController;

  constructor(
    readonly member: Member,
    readonly match: string,
    private readonly seats: string[],
  ) {}

  isShownBy({ id, you }: Match): boolean {
    return id === this.match && this.seats.some((seat) => you.includes(seat));
  }

  /** Takes the news of the page that shows this seat. */
  show(feed: Feed): void {
    [this.visited, this.shownSeq] = [true, feed.match.seq];
    this.learn(feed);
  }

  /** Follows the match without its page. That also tells the match that the entrant has come. */
  watch(wanted: boolean): void {
    if (wanted === Boolean(this.watcher)) return;
    this.watcher?.abort();
    this.watcher = wanted ? new AbortController() : undefined;
    if (!this.watcher) return;
    const { signal } = this.watcher;
    const transport = transportTo(serverBackend, this.match, this.member.feed.token, signal);
    const follow = (update: Update): void => {
      const feed = new Feed(transport, update, signal);
      feed.follow(() => this.learn(feed));
      this.learn(feed);
    };
    // The match's own page says why it is refused.
    retry(() => transport.request<Update>("GET", "/events"), signal).then(follow, () => {});
  }

  private learn({ match, events }: Feed): void {
    // Of the page and the watcher, either may be behind.
    if (match.seq < this.knownSeq) return;
    this.knownSeq = match.seq;
    this.changed = match.seq > this.shownSeq;
    const after = events.findLast((event) => changesPlay(event) && !match.you.includes(event.seat ?? ""))?.seq;
    if (after !== this.turnAfter) [this.turnAfter, this.turnSince] = [after, undefined];
    this.turnSince = isInTurn(match) ? (this.turnSince ?? performance.now()) : undefined;
  }
}
