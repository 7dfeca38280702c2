import "./match-list.css";
import type { Listing } from "../api/types";
import { addressOf } from "../core/address";
import { button } from "../core/buttons";
import { type Child, fill, html, refiller, setAttributes } from "../core/dom";
import { ignoreStrayTaps, UNBIDDEN_MS } from "../core/stray-taps";
import { t } from "../core/text";
import { games } from "../games/index";

/** So many rows leave the games in reach on a phone. */
const UNFOLDED = 3;

export interface Row {
  match: Listing;
  /** Marks a row that wants attention. */
  tone?: "awaited" | "unseen" | "away";
  /** The first line is the heading. */
  lines: [string, ...string[]];
  needsConnection?: boolean;
  /** A row's button is made anew only when its name changes. */
  action?: { name: string; make(): HTMLElement };
}

/** A list of matches under a heading. It folds its end away, and keeps the rows that stay. */
export class MatchList {
  readonly element: HTMLElement;
  private readonly heading = html("h2");
  private readonly list = html("ul", { class: "match-list" });
  private readonly fold = button({ action: "fold", label: "", look: "quiet" }, () => this.toggle());
  private drawn = new Map<string, DrawnRow>();
  private rows: Row[] = [];
  private unfolded = false;
  private shape?: string;

  /** `moved` gives the part of the page that shifts when the rows do. */
  constructor(
    name: string,
    private readonly moved: () => HTMLElement,
  ) {
    this.element = html("section", { "data-list": name });
  }

  show(heading: Child[], rows: Row[]): void {
    fill(this.heading, ...heading);
    this.rows = rows;
    this.draw(UNBIDDEN_MS);
  }

  private toggle(): void {
    this.unfolded = !this.unfolded;
    this.draw();
    if (!this.unfolded) this.element.scrollIntoView({ block: "nearest" });
  }

  private draw(ignoreTapsMs?: number): void {
    const more = this.rows.length - UNFOLDED;
    const shown = this.unfolded ? this.rows : this.rows.slice(0, UNFOLDED);
    const before = this.element.offsetHeight;
    this.drawn = new Map(shown.map(({ match: { id } }) => [id, this.drawn.get(id) ?? new DrawnRow(id)]));
    for (const row of shown) this.drawn.get(row.match.id)?.draw(row);
    fill(this.fold, more > 0 && (this.unfolded ? t("inbox.fewer") : t("inbox.more", { count: more })));
    setAttributes(this.fold, { "aria-expanded": String(this.unfolded), hidden: more <= 0 });
    const shape = JSON.stringify(shown.map(({ match, action }) => [match.id, action?.name]));
    if (shape !== this.shape) {
      fill(this.list, ...[...this.drawn.values()].map(({ element }) => element));
      if (shown.length === 0) fill(this.element);
      else if (!this.heading.parentNode) fill(this.element, this.heading, this.list, this.fold);
    }
    const inSight = this.moved().offsetHeight > 0;
    if (inSight && before !== this.element.offsetHeight) ignoreStrayTaps(this.moved(), ignoreTapsMs);
    else if (inSight && shape !== this.shape) ignoreStrayTaps(this.element, ignoreTapsMs);
    this.shape = shape;
  }
}

class DrawnRow {
  private readonly thumbnail = html("span", { class: "thumbnail" });
  private readonly about = html("span", { class: "about" });
  private readonly action = html("span");
  private readonly refillPicture = refiller(this.thumbnail);
  private readonly refillWords = refiller(this.about);
  private readonly refillAction = refiller(this.action);
  readonly element: HTMLElement;

  constructor(id: string) {
    const link = html("a", { href: addressOf(`/m/${id}`) }, this.thumbnail, this.about);
    this.element = html("li", { class: "card" }, link, this.action);
  }

  draw({ match, tone, lines, needsConnection, action }: Row): void {
    const [first, ...rest] = lines;
    setAttributes(this.element, { "data-tone": tone });
    this.refillPicture(match.position, () => [games[match.game].picture(match)]);
    this.refillWords([lines, needsConnection], () => [
      html("strong", {}, first),
      ...rest.map((line) => line && html("span", {}, line)),
      needsConnection && html("small", { class: "needs-connection" }, t("device.needsConnection")),
    ]);
    this.refillAction(action?.name ?? "", () => [action?.make()]);
  }
}
