import type { Spot } from "../api/types";
import { fill, html } from "../core/dom";
import { emblemOf, games } from "../games/index";
import { seatName } from "../games/names";

/** Each seat's score in one short line, for under a page's title. */
export class Scoreline {
  readonly element = html("p", { class: "scoreline" });

  draw(spot: Spot): void {
    const score = (seat: string): HTMLElement => {
      const { text } = games[spot.game].score(spot, seat);
      const label = `${seatName(spot.game, seat)} ${text}`;
      return html("span", { role: "img", "aria-label": label }, emblemOf(spot.game, seat), text);
    };
    const round = games[spot.game].round?.(spot, spot);
    fill(this.element, ...spot.seats.map(score), round && html("small", {}, round));
  }
}
