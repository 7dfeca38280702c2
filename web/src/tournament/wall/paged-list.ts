import { fill, html } from "../../core/dom";
import type { Public } from "../wire.gen";
import { pageOfEach } from "./paging";
import { type Sheet, sheetHeading } from "./pane";

export interface Listed {
  title: string;
  content: HTMLElement;
  /** The rows or cards within the content. */
  items: HTMLElement[];
}

/** Shows as many of a list's items at once as there is room for. */
export class PagedList implements Sheet {
  readonly element: HTMLElement;
  private readonly frame = html("div", { class: "wall-frame" });
  private listed?: Listed & { seq: number };
  private page = 0;
  private pages = 1;

  constructor(
    name: string,
    private readonly list: (view: Public) => Listed,
  ) {
    this.element = html("section", { "data-sheet": name }, html("h2"), this.frame);
  }

  show(view: Public): void {
    if (this.listed?.seq !== view.seq) {
      this.listed = { ...this.list(view), seq: view.seq };
      fill(this.frame, this.listed.content);
    }
    const { title, items } = this.listed;
    const head = (): void => this.element.firstChild?.replaceWith(sheetHeading(title, this.page, this.pages));
    head();
    for (const item of items) item.hidden = false;
    const boxes = items.map((item) => item.getBoundingClientRect());
    const pageOf = pageOfEach(boxes, this.frame.getBoundingClientRect().bottom);
    this.pages = (pageOf.at(-1) ?? 0) + 1;
    this.page = Math.min(this.page, this.pages - 1);
    for (const [i, item] of items.entries()) item.hidden = pageOf[i] !== this.page;
    head();
  }

  turn(): boolean {
    this.page = (this.page + 1) % this.pages;
    return this.page > 0;
  }

  rewind(): void {
    this.page = 0;
  }
}
