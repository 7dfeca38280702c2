import { Feed, type Transport } from "../../api/feed";
import { retry } from "../../api/retry";
import { serverBackend } from "../../api/server-backend";
import { transportTo } from "../../api/transport";
import type { Update } from "../../api/types";
import { html, refiller } from "../../core/dom";
import { beat } from "../../core/motion";
import { t } from "../../core/text";
import { games } from "../../games/index";
import { Playback } from "../../match/playback";
import { seatEmblem } from "../../people/seats";
import { sideName } from "../parts/names";
import { tableName } from "../parts/tables";
import type { Public, TableView } from "../wire.gen";

const BANNER_MS = 1500;
/** A board that is further behind than this jumps ahead. */
const MOST_BACKLOG = 4;

/** A table's match as an onlooker sees it, until it is closed. */
export class LiveBoard {
  readonly element: HTMLElement;
  private readonly note = html("small");
  private readonly stage = html("div", { class: "stage" });
  private readonly seats = html("ul");
  private readonly refillSeats = refiller(this.seats);
  private readonly closing = new AbortController();
  private watched?: { feed: Feed; playback: Playback };

  constructor(
    private view: Public,
    private readonly table: TableView,
  ) {
    const heading = html("h2", {}, html("span", {}, tableName(table)), " ", this.note);
    this.element = html("section", { class: "wall-board", "data-match": table.match }, heading, this.stage, this.seats);
    const { signal } = this.closing;
    const transport = transportTo(serverBackend, table.match ?? "", "", signal);
    // A match that has been deleted leaves its place empty until the tournament moves on.
    retry(() => transport.request<Update>("GET", "/events"), signal).then(
      (first) => this.watch(transport, first),
      () => {},
    );
  }

  show(view: Public): void {
    this.view = view;
    this.draw();
  }

  close(): void {
    this.closing.abort();
  }

  private watch(transport: Transport, first: Update): void {
    const { signal } = this.closing;
    const feed = new Feed(transport, first, signal);
    const { match } = feed;
    const announce = (text: string): Promise<void> => this.announce(text);
    const board = games[match.game].createBoard({
      match,
      bottom: match.seats[0] ?? "",
      prompt() {},
      explain() {},
      announce,
    });
    const playback = new Playback(feed, games[match.game], () => this.draw());
    const advance = (): void => {
      if (playback.backlog > MOST_BACKLOG) playback.skip();
      void playback.catchUp(() => board, signal);
      this.draw();
    };
    this.watched = { feed, playback };
    board.element.classList.add("board");
    this.stage.append(board.element);
    board.show(playback.scene);
    playback.skip();
    feed.follow(advance);
    advance();
  }

  private async announce(text: string): Promise<void> {
    const banner = this.stage.appendChild(html("p", { class: "banner" }, text));
    await beat(BANNER_MS);
    banner.remove();
  }

  private draw(): void {
    if (!this.watched) return;
    const [{ match }, { standing }] = [this.watched.feed, this.watched.playback.scene];
    const game = games[match.game];
    const marked = match.result?.winners ?? (match.status === "playing" ? [standing.turn] : []);
    this.note.textContent = match.status === "waiting" ? t("wall.waiting") : (game.round?.(standing, match) ?? "");
    const lines = match.seats.map((seat) => ({
      seat,
      name: this.nameAt(seat),
      score: game.score(standing, seat).text,
    }));
    this.refillSeats([lines, marked], () =>
      lines.map(({ seat, name, score }) =>
        html(
          "li",
          { "data-seat": seat, "data-marked": marked.includes(seat) },
          seatEmblem(match, seat),
          html("bdi", {}, name),
          html("b", {}, score),
        ),
      ),
    );
  }

  /** The match keeps the names that it began with, and the organiser may have changed one since. */
  private nameAt(seat: string): string {
    const round = this.view.rounds.find(({ number }) => number === this.table.round);
    const { sides } = round?.tables.find(({ match }) => match === this.table.match) ?? this.table;
    const { seats = [], entrants = [] } = sides.find((side) => side.seats.includes(seat)) ?? {};
    return sideName(this.view, entrants.length > 1 ? entrants.filter((_, i) => seats[i] === seat) : entrants);
  }
}
