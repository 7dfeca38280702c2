import { request, wordsFor } from "../api/client";
import { keepFollowing, listenTo } from "../api/news";
import { retryWithNotice } from "../api/retry-notice";
import { openSocket } from "../api/server-backend";
import { randomText } from "../core/random";
import { toast } from "../core/toasts";
import { loadTournament, tournamentPath } from "./api";
import type { Action, View } from "./wire.gen";

/** A new round must be heard of well within the time for showing up. */
const POLL_MS = 3000;

type News = { type: "view"; view: View } | { type: "pong" | "error" };

/** Keeps a copy of a tournament as one token sees it, until the signal aborts. An onlooker's token is "". */
export class TournamentFeed {
  /** False while the server cannot be reached. */
  reachable = true;
  private receivedAt = performance.now();
  private readonly listeners = new Set<() => void>();

  /** Waits for the first view, and fails if the server refuses it. */
  static async open(id: string, token: string, signal: AbortSignal): Promise<TournamentFeed> {
    return new TournamentFeed(await retryWithNotice(() => loadTournament(id, token), signal), token, signal);
  }

  constructor(
    public view: View,
    readonly token: string,
    private readonly signal: AbortSignal,
  ) {
    const source = { load: () => this.load(), listen: () => this.listen(), pollMs: POLL_MS };
    keepFollowing(source, signal).catch((error) => toast(wordsFor(error)));
    // The timers of a hidden page stand still, and its socket may be dead without knowing.
    document.addEventListener("visibilitychange", () => document.hidden || this.load().catch(() => {}), { signal });
  }

  /** Calls back now, and whenever `view` or `reachable` may have changed. */
  watch(listener: () => void): void {
    this.listeners.add(listener);
    listener();
  }

  /** To the bell, or to the end of the break. */
  secondsLeft(): number {
    const passed = this.view.paused ? 0 : (performance.now() - this.receivedAt) / 1000;
    return Math.max(0, Math.ceil(this.view.you.seconds_left - passed));
  }

  /** Repeats an action until the server answers it, and fails if that is a refusal. */
  async act(action: Action): Promise<void> {
    const [path, body] = [`${tournamentPath(this.view.id)}/actions`, { ...action, id: randomText() }];
    this.take(await retryWithNotice(() => request<View>("POST", path, this.token, body), this.signal));
  }

  private async load(): Promise<void> {
    try {
      this.take(await loadTournament(this.view.id, this.token));
    } catch (error) {
      this.reachable = false;
      this.tell();
      throw error;
    }
  }

  private async listen(): Promise<boolean> {
    let heard = false;
    const receive = (news: News): void => {
      if (news.type !== "view") return;
      heard = true;
      this.take(news.view);
    };
    await listenTo(openSocket(`${tournamentPath(this.view.id)}/live`), this.token, receive, this.signal);
    return heard;
  }

  private take(view: View): void {
    this.reachable = true;
    // An answer can arrive after newer news.
    if (view.seq >= this.view.seq) [this.view, this.receivedAt] = [view, performance.now()];
    this.tell();
  }

  private tell(): void {
    if (!this.signal.aborted) for (const listener of this.listeners) listener();
  }
}
