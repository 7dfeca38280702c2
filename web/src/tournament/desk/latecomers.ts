// Tells the organiser who has not come to their match, while there is time to fetch them.

import { say } from "../../access/voice";
import { matchPath } from "../../api/backend";
import { request } from "../../api/client";
import type { Match } from "../../api/types";
import { linkButton } from "../../core/buttons";
import { html } from "../../core/dom";
import { sound } from "../../core/sound";
import { betweenTouches } from "../../core/stray-taps";
import { t } from "../../core/text";
import type { TournamentFeed } from "../feed";
import { Panel } from "../panel";
import { sideBadge, sideName } from "../parts/names";
import { tableName } from "../parts/tables";
import type { TableView, View } from "../wire.gen";

const POLL_MS = 4000;

function openTables({ rounds, round, status }: View): TableView[] {
  const tables = rounds.find(({ number }) => number === round)?.tables ?? [];
  return status === "playing" ? tables.filter(({ match, source }) => match && !source) : [];
}

export class Latecomers {
  readonly panel = new Panel("latecomers", "card");
  /** The seats that each match waits for. A match that has begun has none, and is not asked again. */
  private readonly awaited = new Map<string, string[]>();
  private readonly called = new Set<string>();

  constructor(
    private readonly feed: TournamentFeed,
    signal: AbortSignal,
  ) {
    if (feed.view.request.pace !== "days") void this.poll(signal);
  }

  draw(): void {
    const { view } = this.feed;
    const tables = openTables(view);
    // Somebody without a device meets a bot on the organiser's.
    const guests = view.you.matches.filter(({ entrant }) => !view.you.entrants.includes(entrant));
    const calls = guests.flatMap(({ entrant, match }) =>
      match ? { match, words: t("desk.playsHere", { name: sideName(view, [entrant]) }) } : [],
    );
    const late = tables.flatMap((table) => {
      const seats = this.awaited.get(table.match ?? "") ?? [];
      const entrants = table.sides
        .flatMap((side) => side.entrants.filter((_, i) => seats.includes(side.seats[i] ?? "")))
        .filter((id) => !guests.some(({ entrant }) => entrant === id));
      return entrants.length > 0 ? { entrants, table: tableName(table) } : [];
    });
    this.panel.show("", [calls, late, late.length > 0 && view.entrants], () => [
      ...calls.flatMap(({ match, words }, i) => [
        html("p", {}, words),
        linkButton({ action: `play-here-${i}`, label: t("entry.play"), icon: "play", look: "primary" }, `/m/${match}`),
      ]),
      late.length > 0 && html("h2", {}, t("desk.late")),
      late.length > 0 &&
        html(
          "ul",
          {},
          ...late.map(({ entrants, table }) => html("li", {}, sideBadge(view, entrants), html("small", {}, table))),
        ),
    ]);
    for (const { match, words } of calls.filter((call) => !this.called.has(call.match))) {
      this.called.add(match);
      say(words);
      sound("turn");
    }
  }

  /** Arrivals are not in the tournament's log. The matches are asked one after another, since there may be hundreds. */
  private async poll(signal: AbortSignal): Promise<void> {
    const change = betweenTouches(signal);
    while (!signal.aborted) {
      const tables = openTables(this.feed.view);
      // A new round's players get this long to arrive before they are listed.
      await new Promise((wake) => setTimeout(wake, POLL_MS));
      for (const { match = "" } of tables) {
        if (signal.aborted) return;
        if (this.awaited.get(match)?.length !== 0) await this.ask(match);
      }
      change(() => this.draw());
    }
  }

  /** It asks as an onlooker, so that the organiser's own seats do not count as present. */
  private async ask(id: string): Promise<void> {
    const match = await request<Match>("GET", matchPath(id), "").catch(() => undefined);
    if (match && match.status !== "paused") this.awaited.set(id, match.hold?.waiting ?? []);
  }
}
