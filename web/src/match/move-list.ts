import type { MatchEvent } from "../api/types";
import { html } from "../core/dom";
import { t } from "../core/text";
import type { Game } from "../games/contract";
import { emblemOf } from "../games/index";

export class MoveList {
  readonly element = html("ol", {
    class: "moves",
    tabindex: 0,
    "aria-label": t("match.moves"),
    "data-empty": t("match.noMoves"),
  });
  private readonly listed: MatchEvent[] = [];

  constructor(private readonly game: Game) {
    // The first moves are drawn before the list is on the page, where it cannot scroll.
    requestAnimationFrame(() => this.showLast());
  }

  draw(line: MatchEvent[]): void {
    const { element, listed } = this;
    if (line.at(-1) === listed.at(-1)) return;
    const following = element.scrollHeight - element.scrollTop - element.clientHeight < element.clientHeight / 2;
    while (listed.at(-1) !== line[listed.length - 1]) {
      listed.pop();
      element.lastElementChild?.remove();
    }
    for (const move of line.slice(listed.length)) {
      listed.push(move);
      element.append(this.row(move));
    }
    if (following) this.showLast();
  }

  showLast(): void {
    this.element.scrollTop = this.element.scrollHeight;
  }

  private row(move: MatchEvent): HTMLElement {
    const remarks = [this.game.remark(move), move.auto && t("match.byBot")];
    return html(
      "li",
      { "data-seat": move.seat, class: move.goal && "notable" },
      emblemOf(this.game.name, move.seat ?? ""),
      move.roll !== undefined && html("b", { class: "roll" }, String(move.roll)),
      html("span", { class: "words" }, remarks.filter(Boolean).join(" · ")),
      html("code", {}, move.move),
    );
  }
}
