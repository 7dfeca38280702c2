// Takes a device's entrants to their matches, from whatever page is open.

import type { Feed } from "../api/feed";
import { currentPage } from "../core/address";
import { navigate } from "../core/navigation";
import { sound } from "../core/sound";
import { ownSeats } from "../match/context";
import { onProfileChange } from "../people/changes";
import { roster, setCurrent } from "../people/roster";
import { type Member, Party } from "./party";
import { Seat } from "./seat";
import { type Showing, summons } from "./summons";

const LOOK_MS = 500;
/** A result stays on the screen for this long, before the next match or the podium takes its place. */
const RESULT_MS = 4000;

/** The match that is on the screen. */
interface Screen {
  feed: Feed;
  /** It is still playing moves back. */
  busy: boolean;
  endedAt?: number;
}

const ushers = new Map<string, Promise<Usher>>();

/** A tournament's usher lasts while a page needs it, and for as long as somebody here may be called to a match. */
export async function usherOf(id: string, page: AbortSignal): Promise<Usher> {
  let usher = ushers.get(id);
  if (!usher) {
    const life = new AbortController();
    life.signal.addEventListener("abort", () => ushers.delete(id));
    // Linking a device gives its profiles other parts.
    onProfileChange((change) => change === "switched" && life.abort(), life.signal);
    usher = Party.open(id, life.signal).then((party) => new Usher(party, life));
    usher.catch(() => life.abort());
    ushers.set(id, usher);
  }
  (await usher).pages.push(page);
  return usher;
}

/** Opens a match as one of the device's entrants. */
export function goToMatch({ feed }: Member, match: string): void {
  const profile = roster().find((tokens) => tokens.includes(feed.token));
  if (profile) setCurrent(profile[0]);
  navigate(`/m/${match}`, currentPage().path.startsWith("/m/") ? "replaceState" : "pushState");
}

export class Usher {
  pages: AbortSignal[] = [];
  private seats = new Map<string, Seat>();
  private screen?: Screen;
  private owesPodium = false;

  constructor(
    readonly party: Party,
    private readonly life: AbortController,
  ) {
    // Pages are opened and dialogs closed without a word to the usher.
    const looking = setInterval(() => this.look(), LOOK_MS);
    life.signal.addEventListener("abort", () => {
      clearInterval(looking);
      for (const seat of this.seats.values()) seat.watch(false);
    });
    party.watch(() => setTimeout(() => this.lead()), life.signal);
  }

  /** A match's page calls this whenever it has drawn itself. */
  notice(feed: Feed, busy: boolean, page: AbortSignal): void {
    if (page.aborted) return;
    if (this.screen?.feed !== feed) {
      this.screen = { feed, busy };
      page.addEventListener("abort", () => {
        this.screen = undefined;
      });
    }
    this.screen.busy = busy;
    if (feed.match.status === "over" && !busy) this.screen.endedAt ??= performance.now();
    // A shared device is passed on before its next turn can be begun.
    queueMicrotask(() => this.lead());
  }

  /** Over days people play when they like. */
  private get onDuty(): boolean {
    const { view, members, claims } = this.party;
    return view.request.pace !== "days" && view.status !== "over" && members.length + claims.length > 0;
  }

  private look(): void {
    this.pages = this.pages.filter(({ aborted }) => !aborted);
    if (this.pages.length > 0 || this.onDuty) this.lead();
    else this.life.abort();
  }

  private lead(): void {
    if (this.life.signal.aborted) return;
    this.findSeats();
    const seats = [...this.seats.values()];
    const { screen } = this;
    const shown = seats.find((seat) => screen && seat.isShownBy(screen.feed.match));
    if (screen && shown) {
      shown.show(screen.feed);
      // The others here are called only by their turns.
      for (const seat of seats) seat.visited = true;
    }
    const { path } = currentPage();
    for (const seat of seats) seat.watch(seats.length > 1 || path !== `/m/${seat.match}`);
    const loading = !this.screen && seats.some(({ match }) => path === `/m/${match}`);
    if (loading || this.mustWait(path)) return;
    const showing = this.showing(shown);
    const next = summons(
      showing,
      seats.filter((seat) => seat !== shown),
    );
    if (next) {
      if (!next.visited) sound("whistle");
      [next.visited, next.changed] = [true, false];
      goToMatch(next.member, next.match);
    } else if (this.party.view.status === "over" && this.owesPodium && showing.what === "other") {
      this.owesPodium = false;
      if (this.screen) navigate(`/t/${this.party.id}`, "replaceState");
    }
    this.owesPodium ||= this.onDuty;
  }

  /** A wall screen belongs to the whole room, and an organiser may be entering a result. */
  private mustWait(path: string): boolean {
    const working = this.party.organiser && document.querySelector("dialog[open], input[type=text]:focus");
    return path.startsWith(`/t/${this.party.id}/`) || Boolean(working);
  }

  private showing(shown: Seat | undefined): Showing {
    const other: Showing = { what: "other", organising: Boolean(this.party.organiser) };
    if (!this.screen) return other;
    const { feed, busy, endedAt = Number.POSITIVE_INFINITY } = this.screen;
    const { match } = feed;
    if (match.status === "over")
      return match.you.length > 0 && performance.now() - endedAt < RESULT_MS ? { what: "result" } : other;
    return shown && ownSeats(match).length > 0 ? { what: "place", busy, turnSince: shown.turnSince } : other;
  }

  private findSeats(): void {
    const before = this.seats;
    this.seats = new Map();
    for (const member of this.onDuty ? this.party.members : []) {
      for (const { entrant, match, seats } of member.feed.view.you.matches) {
        const key = `${match} ${entrant}`;
        if (match && entrant === member.entrant.id)
          this.seats.set(key, before.get(key) ?? new Seat(member, match, seats));
      }
    }
    for (const [key, seat] of before) if (!this.seats.has(key)) seat.watch(false);
  }
}
