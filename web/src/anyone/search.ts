import { request, send } from "../api/client";
import { retryWithNotice } from "../api/retry-notice";
import type { Search, SearchRequest, SearchTerms } from "../api/wire.gen";
import { sleep } from "../core/sleep";
import { withPassword } from "../pages/password";

const PATH = "/api/v1/search";
const POLL_MS = 1500;

export const loadTerms = (): Promise<SearchTerms[]> => request("GET", PATH, "");

/** One search for an opponent. It leaves no table behind if the signal aborts or the page closes. */
export class Seeker {
  private asking: Promise<unknown> = Promise.resolve();
  private hurry: () => void = () => {};

  constructor(
    private readonly wanted: SearchRequest,
    private readonly token: string,
    private readonly signal: AbortSignal,
  ) {}

  /** Gives the id of the match. Once the signal has aborted, it never settles. */
  async find(onWait: (search: Search) => void): Promise<string> {
    const settled = new AbortController();
    addEventListener("pagehide", () => this.stop(), { signal: settled.signal });
    // A request that is under way may yet make a table.
    this.signal.addEventListener("abort", () => this.asking.then(() => this.stop()).then(() => settled.abort()), {
      signal: settled.signal,
    });
    for (;;) {
      const search = await retryWithNotice(() => withPassword(() => this.ask()), this.signal);
      if (search.found) {
        settled.abort();
        return search.match;
      }
      onWait(search);
      await Promise.race([sleep(POLL_MS), new Promise<void>((resolve) => (this.hurry = resolve))]);
    }
  }

  takeBot(): void {
    this.wanted.bot = true;
    this.hurry();
  }

  private ask(): Promise<Search> {
    const answer = request<Search>("POST", PATH, this.token, this.wanted);
    this.asking = answer.catch(() => {});
    return answer;
  }

  /** If this fails, the server clears the table away later. */
  private stop(): Promise<unknown> {
    return send(PATH, { method: "DELETE", headers: { "Playfield-Token": this.token }, keepalive: true }).catch(
      () => {},
    );
  }
}
