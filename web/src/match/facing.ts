import "./facing.css";
import "./facing-landscape.css";
import "./facing-die.css";
import { server } from "../api/server";
import { button } from "../core/buttons";
import { html, setAttributes } from "../core/dom";
import { prefer, preferences } from "../core/preferences";
import { t } from "../core/text";
import type { Context } from "./context";

/** Clockwise from the bottom, so that an index counts quarter turns. */
const SIDES = ["bottom", "left", "top", "right"];

/** A phone has no room for controls on several sides. */
export const roomToFace = matchMedia("(min-width: 600px) and (min-height: 600px)");

interface Parts {
  page: HTMLElement;
  bar: HTMLElement;
  /** The scoreboard's list, with an item for each seat. */
  players: HTMLElement;
}

/** For a tablet that lies between its players: puts each one's name, and in their turn the controls, on their side. */
export class Facing {
  readonly toggle = button({ action: "facing", label: t("table.facing"), icon: "people" }, () => {
    prefer({ facing: !preferences.facing });
    this.redraw();
  });
  /** Where the player sits who is, or was last, in turn: in quarter turns clockwise from the bottom. */
  quarters = 0;
  private readonly desk = html("div");
  private readonly turnSide = html("div", { class: "table-side" }, this.desk);
  /** Puts the page back as it was. */
  private undo?: () => void;

  constructor(
    private readonly context: Context,
    private readonly redraw: () => void,
  ) {
    roomToFace.addEventListener("change", redraw, { signal: context.signal });
  }

  draw(parts: Parts, turn = ""): void {
    const { you, online } = this.context.feed.match;
    const offered = !online && you.length > 1 && roomToFace.matches;
    setAttributes(this.toggle, { hidden: !offered, "aria-pressed": String(preferences.facing) });
    const on = offered && preferences.facing;
    if (on) this.undo ??= this.spread(parts);
    else {
      this.undo?.();
      this.undo = undefined;
    }
    // A bot has no side, so the controls stay with the person before it.
    if (!on || you.includes(turn)) this.quarters = on ? this.quartersOf(turn) : 0;
    const side = on && SIDES[this.quarters];
    setAttributes(this.turnSide, { "data-side": side });
    setAttributes(parts.page, { "data-facing": side, "data-sides": on && (you.length > 2 ? "round" : "opposite") });
  }

  /** Two people sit opposite each other. More sit where their seats are on the board. */
  private quartersOf(seat: string): number {
    const { game, you } = this.context.feed.match;
    const { seats } = server.games[game];
    return you.length === 2 ? 2 * you.indexOf(seat) : (seats.indexOf(seat) - seats.indexOf(you[0] ?? "") + 4) % 4;
  }

  private spread({ bar, players }: Parts): () => void {
    const items = [...players.children];
    const sides = this.context.feed.match.you.map((seat) => {
      const own = items.filter((item) => item.getAttribute("data-seat") === seat);
      return html("div", { class: "table-side", "data-side": SIDES[this.quartersOf(seat)] }, html("ul", {}, ...own));
    });
    bar.replaceWith(...sides, this.turnSide);
    this.desk.append(bar);
    return () => {
      players.append(...items);
      this.turnSide.replaceWith(bar);
      for (const side of sides) side.remove();
    };
  }
}
