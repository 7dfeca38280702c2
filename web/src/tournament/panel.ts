import { type Child, html, refiller } from "../core/dom";

/** A part of a live page. It is redrawn only when what it shows has changed, and hidden while it has nothing. */
export class Panel {
  readonly element: HTMLElement;
  private readonly title = html("h2");
  private readonly body = html("div", { class: "stack" });
  private readonly refill = refiller(this.body);

  /** A `fold` stays as open or closed as the reader has left it. */
  constructor(name: string, look: "bare" | "card" | "fold") {
    const attributes = { class: look !== "bare" && "card panel", "data-panel": name, hidden: true };
    this.element =
      look === "fold"
        ? html("details", attributes, html("summary", {}, this.title), this.body)
        : html("section", attributes, this.title, this.body);
  }

  show(title: string, shows: unknown, children: () => Child[]): void {
    if (this.title.textContent !== title) this.title.textContent = title;
    this.title.hidden = !title;
    this.refill(shows ?? null, children);
    this.element.hidden = !this.body.hasChildNodes();
  }
}
