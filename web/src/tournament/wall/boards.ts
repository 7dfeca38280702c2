import { fill, html } from "../../core/dom";
import type { Public, TableView } from "../wire.gen";
import { LiveBoard } from "./live-board";
import type { Sheet } from "./pane";

/** Each board holds a socket. A pitch is narrow, so a wide screen has room for one more. */
const mostBoards = ({ request }: Public): number =>
  request.game === "football" && innerWidth > 1.5 * innerHeight ? 3 : 2;

/** The matches in play, a few at a time. One that ends stays until the page is turned. */
export class Boards implements Sheet {
  readonly element = html("div", { "data-sheet": "boards" });
  private shown = new Map<TableView["match"], LiveBoard>();
  /** The number of the last table on the page before, and on this one once it has been chosen. */
  private after = 0;
  private last?: number;

  constructor(private readonly liveTables: (view: Public) => TableView[]) {}

  show(view: Public): void {
    if (this.last === undefined) this.choose(view);
    for (const board of this.shown.values()) board.show(view);
  }

  turn(view: Public): boolean {
    const { last = 0 } = this;
    const more = this.liveTables(view).some(({ number }) => number > last);
    [this.after, this.last] = [more ? last : 0, undefined];
    return more;
  }

  close(): void {
    for (const board of this.shown.values()) board.close();
    this.shown.clear();
  }

  private choose(view: Public): void {
    const [live, most, before] = [this.liveTables(view), mostBoards(view), this.shown];
    // The last page is filled up from the one before.
    const end = Math.min(live.filter(({ number }) => number <= this.after).length + most, live.length);
    const tables = live.slice(Math.max(0, end - most), end);
    this.last = tables.at(-1)?.number ?? 0;
    if (tables.length === before.size && tables.every(({ match }) => before.has(match))) return;
    this.shown = new Map(tables.map((table) => [table.match, before.get(table.match) ?? new LiveBoard(view, table)]));
    for (const [match, board] of before) if (!this.shown.has(match)) board.close();
    fill(this.element, ...[...this.shown.values()].map(({ element }) => element));
  }
}
