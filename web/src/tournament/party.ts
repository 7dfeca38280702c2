// This device's part in a tournament. Several of its profiles may have entered, and each is followed with its own token.

import { wordsFor } from "../api/client";
import { tokens } from "../api/keys";
import { refusedWith } from "../api/refused";
import { retryWithNotice } from "../api/retry-notice";
import { toast } from "../core/toasts";
import { roster } from "../people/roster";
import { loadTournament } from "./api";
import { TournamentFeed } from "./feed";
import type { Action, Claim, Entrant, View } from "./wire.gen";

/** An entrant who plays at this device. */
export interface Member {
  entrant: Entrant;
  feed: TournamentFeed;
}

const hasPart = ({ you }: View): boolean => Boolean(you.organiser || you.entrants.length > 0 || you.claims?.length);

export class Party {
  private readonly listeners = new Set<() => void>();
  private readonly feeds: TournamentFeed[] = [];

  /** The party lasts until `signal` aborts. */
  static async open(id: string, signal: AbortSignal): Promise<Party> {
    const [own] = tokens();
    const ask = async (token: string): Promise<[string, View]> => [token, await loadTournament(id, token)];
    const askAll = (): Promise<[string, View][]> =>
      Promise.all(
        [...new Set([own, ...roster().flat()])].map((token) =>
          // A profile that was deleted elsewhere must not keep the others out.
          ask(token).catch((error) => (refusedWith(error, "profile-deleted") ? ask("") : Promise.reject(error))),
        ),
      );
    const answers = await retryWithNotice(askAll, signal);
    const parts = answers.filter(([, view]) => hasPart(view));
    return new Party(id, parts.length > 0 ? parts : answers.slice(0, 1), signal);
  }

  private constructor(
    readonly id: string,
    views: [token: string, View][],
    readonly signal: AbortSignal,
  ) {
    for (const [token, view] of views) this.follow(token, view);
  }

  /** The newest view that any of the feeds has. */
  get view(): View {
    return this.newest.view;
  }

  get reachable(): boolean {
    return this.feeds.every(({ reachable }) => reachable);
  }

  get organiser(): TournamentFeed | undefined {
    return this.present.find(({ view }) => view.you.organiser);
  }

  /** In the order in which they joined. Linked tokens have the same entrants, who are given once. */
  get members(): Member[] {
    const { present } = this;
    return this.view.entrants.flatMap((entrant) => {
      const feed = present.find(({ view }) => view.you.entrants.includes(entrant.id));
      return feed ? { entrant, feed } : [];
    });
  }

  /** What people here have asked of the organiser. */
  get claims(): Claim[] {
    return this.present.flatMap(({ view: { you } }) => (you.organiser ? [] : (you.claims ?? [])));
  }

  secondsLeft(): number {
    return this.newest.secondsLeft();
  }

  /** Calls back now and after each change, until the signal aborts. */
  watch(listener: () => void, signal: AbortSignal): void {
    if (signal.aborted) return;
    this.listeners.add(listener);
    signal.addEventListener("abort", () => this.listeners.delete(listener));
    listener();
  }

  /** A token that is not followed yet is from now on. */
  async feedOf(token: string): Promise<TournamentFeed> {
    const known = (): TournamentFeed | undefined => this.feeds.find((feed) => feed.token === token);
    const view = known()?.view ?? (await retryWithNotice(() => loadTournament(this.id, token), this.signal));
    return known() ?? this.follow(token, view);
  }

  private get newest(): TournamentFeed {
    return this.feeds.reduce((newest, feed) => (feed.view.seq > newest.view.seq ? feed : newest));
  }

  /** A profile may be removed from the device meanwhile. */
  private get present(): TournamentFeed[] {
    const here = roster().flat();
    return this.feeds.filter(({ token }) => here.includes(token));
  }

  private follow(token: string, view: View): TournamentFeed {
    const feed = new TournamentFeed(view, token, this.signal);
    this.feeds.push(feed);
    feed.watch(() => {
      for (const listener of [...this.listeners]) listener();
    });
    return feed;
  }
}

/** Sends an action, and says so if it is refused. */
export function attempt(feed: TournamentFeed, action: Action): Promise<boolean> {
  return feed.act(action).then(
    () => true,
    (error) => {
      toast(wordsFor(error));
      return false;
    },
  );
}
