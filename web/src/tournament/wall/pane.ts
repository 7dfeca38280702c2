import { fill, html } from "../../core/dom";
import type { Public } from "../wire.gen";

/** Something that the wall shows, a page at a time. */
export interface Sheet {
  readonly element: HTMLElement;
  /** Draws the current page. The element is in the document. */
  show(view: Public): void;
  /** Goes to the next page. After the last it goes to the first, and returns false. */
  turn(view: Public): boolean;
  /** Lets go of what it holds while it is out of sight. */
  close?(): void;
}

/** A part of the wall, in which sheets take turns. */
export class Pane {
  readonly element = html("div", { class: "wall-pane" });
  private view?: Public;

  constructor(private readonly sheets: [Sheet, ...Sheet[]]) {
    fill(this.element, sheets[0].element);
  }

  show(view: Public): void {
    this.view = view;
    this.sheets[0].show(view);
  }

  turn(): void {
    if (!this.view) return;
    if (!this.sheets[0].turn(this.view) && this.sheets.length > 1) {
      this.close();
      this.sheets.push(...this.sheets.splice(0, 1));
      fill(this.element, this.sheets[0].element);
    }
    this.show(this.view);
  }

  close(): void {
    this.sheets[0].close?.();
  }
}

export function sheetHeading(title: string, page: number, pages: number): HTMLElement {
  return html("h2", {}, html("span", {}, title), " ", pages > 1 && html("small", {}, `${page + 1} / ${pages}`));
}
