import "./podium.css";
import { html } from "../../core/dom";
import { numberOf, t } from "../../core/text";
import type { Public } from "../wire.gen";
import { sideBadge } from "./names";

/** A tournament that is ended early can leave everybody level. */
const MOST_ON_A_STEP = 8;

export function podium(view: Public): HTMLElement {
  const steps = [1, 2, 3].map((rank) => {
    const sides = (view.podium ?? []).filter((row) => row.rank === rank);
    const most = view.request.teams ? MOST_ON_A_STEP / 2 : MOST_ON_A_STEP;
    const shown = sides.length > most ? sides.slice(0, most - 1) : sides;
    const more = sides.length - shown.length;
    return (
      sides.length > 0 &&
      html(
        "li",
        { "data-rank": rank, "data-crowded": sides.flatMap(({ entrants }) => entrants).length > 1 },
        html("b", { role: "img", "aria-label": t("result.place", { place: rank }) }, numberOf(rank)),
        html(
          "div",
          {},
          ...shown.map(({ entrants }) => sideBadge(view, entrants)),
          more > 0 && html("span", {}, t("standings.more", { count: more })),
        ),
      )
    );
  });
  return html("ol", { class: "podium", "aria-label": t("standings.podium") }, ...steps);
}
