// Profiles of this device that each hold a seat of their own in one match. A page acts as one of them at a time.

import { type ProfilePart, partsIn } from "../api/household";
import { retry } from "../api/retry";
import type { Match } from "../api/types";
import { button } from "../core/buttons";
import { html, refiller } from "../core/dom";
import { t } from "../core/text";
import { playerName } from "../games/names";
import { switchTo } from "../people/profiles";
import { roster } from "../people/roster";
import { isShared, shareDevice } from "../people/shared-matches";
import type { Context } from "./context";

function awaitedSeats({ ask, hold, status, turn, seats, players }: Match): string[] {
  if (ask) return ask.waiting;
  if (status === "playing") return turn && !players[turn]?.resigned ? [turn] : [];
  const invited = status === "waiting" ? seats.filter((seat) => players[seat]?.invitation === "pending") : [];
  return [...(hold?.waiting ?? []), ...invited];
}

/** Offers the page to another profile here when the match waits for them, and after one yes passes it on unasked. */
export class Neighbours {
  private readonly element = html("div", { class: "notices request" });
  private readonly refill = refiller(this.element);
  private parts: ProfilePart[] = [];
  private seating = "";

  constructor(
    private readonly context: Context,
    private readonly redraw: () => void,
  ) {}

  /** Nothing is passed on while the page is `busy` showing moves. */
  draw(busy: boolean, place: Element): void {
    this.findParts();
    const { match } = this.context.feed;
    const next = busy ? undefined : this.next();
    const pass = (): void => {
      shareDevice(match.id);
      if (next && !this.context.signal.aborted) switchTo(next.profile);
    };
    const player = match.players[next?.seat ?? ""];
    const unasked = next && player?.kind === "person" && isShared(match.id);
    if (unasked) queueMicrotask(pass);
    // Somebody who is present is playing on a device of their own.
    const name = next && !unasked && !player?.present && playerName(match, next.seat);
    this.refill([name, next?.seat], () => [
      name &&
        html(
          "div",
          { class: "notice neighbour" },
          button({ action: "pass-on", label: t("seat.passOn", { name }), icon: "people" }, pass),
        ),
    ]);
    if (this.element.parentNode !== place) place.append(this.element);
  }

  private next(): { profile: string; seat: string } | undefined {
    const { match, link } = this.context.feed;
    const awaited = awaitedSeats(match);
    if (link !== "up" || [...match.you, match.invited].some((seat) => seat && awaited.includes(seat))) return undefined;
    for (const { profile, holds = [], invited } of this.parts) {
      const seat = awaited.find((each) => holds.includes(each) || each === invited);
      if (seat) return { profile, seat };
    }
    return undefined;
  }

  private findParts(): void {
    const { feed, signal } = this.context;
    const { id, online, seats, players } = feed.match;
    const seating = JSON.stringify(seats.map((seat) => [players[seat]?.kind, players[seat]?.name]));
    if (!online || seating === this.seating || roster().length < 2) return;
    [this.seating, this.parts] = [seating, []];
    const found = (parts: ProfilePart[]): void => {
      if (seating !== this.seating) return;
      // A profile's adopted token may face its own, and switching to that would change nothing.
      const self = parts.find(({ token }) => token === feed.token)?.profile;
      this.parts = parts.filter(({ profile }) => profile !== self);
      this.redraw();
    };
    retry(() => partsIn(id), signal).then(found, () => {});
  }
}
