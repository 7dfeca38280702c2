import "./recap.css";
import { readNext, stopReading } from "../access/aloud";
import { named, sentence } from "../access/words";
import type { MatchEvent } from "../api/types";
import { html, refiller, setAttributes } from "../core/dom";
import { icon } from "../core/icons";
import { t } from "../core/text";
import type { News } from "../games/contract";
import { emblemOf } from "../games/index";
import { audienceOf, playerName } from "../games/names";
import type { Context } from "./context";

const LONGEST_NAME = 16;

interface Item extends News {
  move: MatchEvent;
  /** The timer's bot made the move. */
  late?: boolean;
}

/** Tells what has happened since the player last moved. A tap on it replays that. */
export class Recap {
  private readonly words = html("span", { class: "recap-words" });
  private readonly refill = refiller(this.words);
  readonly element: HTMLElement;
  /** The seq of the last move that has been read aloud. */
  private read = 0;

  constructor(
    private readonly context: Context,
    replay: () => void,
  ) {
    const onclick = (): void => {
      if (this.element.getAttribute("aria-disabled") === "true") return;
      stopReading();
      replay();
    };
    this.element = html(
      "button",
      { type: "button", class: "recap", "data-action": "replay", title: t("recap.replay"), onclick },
      this.words,
      icon("again"),
      html("span", { class: "unseen" }, t("recap.replay")),
    );
  }

  draw(moves: MatchEvent[], busy: boolean): void {
    const { game, feed } = this.context;
    const items = headlines(moves.map((move) => this.itemOf(move)));
    const vital = items.filter(({ weight }) => weight === "vital");
    const nameOf = ({ move }: Item): string => playerName(feed.match, move.seat ?? "");
    // Where the room is short, the emblem stands for the name.
    const told = (item: Item): (HTMLElement | string)[] =>
      items.length === 1 && nameOf(item).length <= LONGEST_NAME
        ? [named(nameOf(item), item.text)]
        : [html("span", { class: "unseen" }, named(nameOf(item), "")), item.text];
    this.refill(
      items.map(({ move, text }) => [move.seq, text]),
      () =>
        items.map((item) =>
          html("span", { "data-seat": item.move.seat }, emblemOf(game.name, item.move.seat ?? ""), ...told(item), " "),
        ),
    );
    setAttributes(this.element, {
      "data-empty": items.length === 0,
      "data-vital": vital.length > 0,
      "aria-disabled": String(busy || items.length === 0),
    });
    for (const { move } of vital) if (move.seq > this.read) this.tell(move);
  }

  /** Reads a move aloud, unless it is a goal, which is read with its banner. */
  tell(move: MatchEvent): void {
    const name = playerName(this.context.feed.match, move.seat ?? "");
    if (!move.goal) readNext(named(name, sentence(this.itemOf(move).text)));
    this.read = Math.max(this.read, move.seq);
  }

  private itemOf(move: MatchEvent): Item {
    const { game, feed } = this.context;
    const item = { move, ...game.news(move, audienceOf(feed.match)) };
    return move.auto === "timer" ? { ...item, text: t("recap.late", { move: item.text }), late: true } : item;
  }
}

/** Picks all that is vital, or if nothing is, each seat's weightiest move. A late turn is never left out. */
function headlines(items: Item[]): Item[] {
  const vital = items.filter(({ weight }) => weight === "vital");
  const bySeat = [...new Set(items.map(({ move }) => move.seat))].map((seat) =>
    items.filter(({ move }) => move.seat === seat),
  );
  const late = bySeat.flatMap((own) => own.findLast(({ late }) => late) ?? []);
  if (vital.length > 0) return items.filter((item) => vital.includes(item) || late.includes(item));
  return bySeat.flatMap(
    (own) =>
      own.find((item) => late.includes(item)) ?? own.findLast(({ weight }) => weight === "notable") ?? own.slice(-1),
  );
}
