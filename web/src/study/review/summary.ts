import { server } from "../../api/server";
import type { Totals } from "../../api/types";
import { type Child, html } from "../../core/dom";
import { t } from "../../core/text";
import { emblemOf } from "../../games/index";
import { GRADES, gradeSign } from "../verdict";
import type { Analysis } from "./analysis";

/** A share of a win, in percentage points with their sign. */
function points(share: number): string {
  const rounded = Math.round(100 * share);
  return rounded === 0 ? "0" : `${rounded > 0 ? "+" : "−"}${Math.abs(rounded)}`;
}

/** Each player's slips, and in a game with dice their luck and skill. */
export function summary({ replay, totals, nameOf }: Analysis): Child[] {
  const { game, seats } = replay.start;
  const shares = server.games[game].dice ? (["luck", "skill"] as const) : [];
  const cell = (own: Totals | undefined, name: keyof Totals, show: (value: number) => string): HTMLElement =>
    html("td", { "data-total": name }, own ? show(own[name]) : "…");
  const row = (seat: string): HTMLElement =>
    html(
      "tr",
      { "data-seat": seat },
      html("th", { scope: "row" }, html("div", {}, emblemOf(game, seat), html("bdi", {}, nameOf(seat)))),
      ...GRADES.map((grade) => cell(totals?.[seat], grade, String)),
      ...shares.map((share) => cell(totals?.[seat], share, points)),
    );
  const headings = [t("review.player"), ...GRADES.map(gradeSign), ...shares.map((share) => t(`review.${share}`))];
  return [
    html(
      "table",
      { class: "totals" },
      html("thead", {}, html("tr", {}, ...headings.map((heading) => html("th", { scope: "col" }, heading)))),
      html("tbody", {}, ...seats.map(row)),
    ),
    html("p", { class: "hint" }, t("review.legend"), shares.length > 0 && ` ${t("review.legend.dice")}`),
  ];
}
