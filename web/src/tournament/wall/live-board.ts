import { Feed } from "../../api/feed";
import { retry } from "../../api/retry";
import { serverBackend } from "../../api/server-backend";
import { transportTo } from "../../api/transport";
import type { Match, Standing, Update } from "../../api/types";
import { html, refiller } from "../../core/dom";
import { beat } from "../../core/motion";
import { t } from "../../core/text";
import { games } from "../../games/index";
import { fullName } from "../../games/names";
import { Playback } from "../../match/playback";
import { seatEmblem } from "../../people/seats";
import { tableName } from "../parts/tables";
import type { TableView } from "../wire.gen";

const BANNER_MS = 1500;
/** A board that is further behind than this jumps ahead. */
const MOST_BACKLOG = 4;

/** A table's match as an onlooker sees it, until the signal aborts. */
export function liveBoard(table: TableView, signal: AbortSignal): HTMLElement {
  const note = html("small");
  const stage = html("div", { class: "stage" });
  const seats = html("ul");
  const refillSeats = refiller(seats);
  const transport = transportTo(serverBackend, table.match ?? "", "", signal);

  async function announce(text: string): Promise<void> {
    const banner = stage.appendChild(html("p", { class: "banner" }, text));
    await beat(BANNER_MS);
    banner.remove();
  }

  function watch(first: Update): void {
    const feed = new Feed(transport, first, signal);
    const game = games[feed.match.game];
    const board = game.createBoard({
      match: feed.match,
      bottom: feed.match.seats[0] ?? "",
      prompt() {},
      explain() {},
      announce,
    });
    const draw = (): void => {
      const { match } = feed;
      const { standing } = playback.scene;
      note.textContent = match.status === "waiting" ? t("wall.waiting") : (game.round?.(standing, match) ?? "");
      const lines = match.seats.map((seat) => lineOf(match, standing, seat));
      refillSeats(lines, () => lines.map((line) => seatLine(match, line)));
    };
    const playback = new Playback(feed, game, draw);
    const advance = (): void => {
      if (playback.backlog > MOST_BACKLOG) playback.skip();
      void playback.catchUp(() => board, signal);
      draw();
    };
    board.element.classList.add("board");
    stage.append(board.element);
    board.show(playback.scene);
    playback.skip();
    feed.follow(advance);
    advance();
  }

  // A match that has been deleted leaves its place empty until the tournament moves on.
  retry(() => transport.request<Update>("GET", "/events"), signal).then(watch, () => {});
  const heading = html("h2", {}, html("span", {}, tableName(table)), " ", note);
  return html("section", { class: "wall-board", "data-match": table.match }, heading, stage, seats);
}

interface Line {
  seat: string;
  name: string;
  score: string;
  /** It is in turn, or has won. */
  marked: boolean;
}

function lineOf(match: Match, standing: Standing, seat: string): Line {
  const marked = match.result
    ? match.result.winners.includes(seat)
    : match.status === "playing" && standing.turn === seat;
  return { seat, name: fullName(match, seat), score: games[match.game].score(standing, seat).text, marked };
}

function seatLine(match: Match, { seat, name, score, marked }: Line): HTMLElement {
  const parts = [seatEmblem(match, seat), html("bdi", {}, name), html("b", {}, score)];
  return html("li", { "data-seat": seat, "data-marked": marked }, ...parts);
}
