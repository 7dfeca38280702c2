import { fill, html } from "../../core/dom";
import type { Public, TableView } from "../wire.gen";
import { liveBoard } from "./live-board";
import type { Sheet } from "./pane";

/** Each board holds a socket. A pitch is narrow, so a wide screen has room for one more. */
const mostBoards = ({ request }: Public): number =>
  request.game === "football" && innerWidth > 1.5 * innerHeight ? 3 : 2;

/** The matches in play, a few at a time. One that ends stays until the page is turned. */
export class Boards implements Sheet {
  readonly element = html("div", { "data-sheet": "boards" });
  private shown = new Map<string, { element: HTMLElement; leaving: AbortController }>();
  /** The number of the last table that has had its turn. */
  private after = 0;
  private last = 0;
  private due = true;

  constructor(private readonly liveTables: (view: Public) => TableView[]) {}

  show(view: Public): void {
    if (!this.due) return;
    const live = this.liveTables(view);
    const next = live.filter(({ number }) => number > this.after).slice(0, mostBoards(view));
    this.last = next.at(-1)?.number ?? 0;
    // The last page is filled up from the one before.
    const tables = live.filter(({ number }) => number <= this.last).slice(-mostBoards(view));
    for (const id of this.shown.keys()) if (!tables.some(({ match }) => match === id)) this.drop(id);
    const boards = tables.map((table) => this.boardOf(table));
    const { children } = this.element;
    if (boards.length !== children.length || boards.some((board, i) => board !== children[i]))
      fill(this.element, ...boards);
    this.due = false;
  }

  turn(view: Public): boolean {
    const more = this.liveTables(view).some(({ number }) => number > this.last);
    [this.after, this.due] = [more ? this.last : 0, true];
    return more;
  }

  close(): void {
    for (const id of this.shown.keys()) this.drop(id);
  }

  private boardOf(table: TableView): HTMLElement {
    const leaving = new AbortController();
    const board = this.shown.get(table.match ?? "") ?? { element: liveBoard(table, leaving.signal), leaving };
    this.shown.set(table.match ?? "", board);
    return board.element;
  }

  private drop(id: string): void {
    this.shown.get(id)?.leaving.abort();
    this.shown.delete(id);
  }
}
