import "./standings.css";
import { html } from "../../core/dom";
import { lookUp, numberOf, t } from "../../core/text";
import type { Public, Standing } from "../wire.gen";
import { includesAny, roundName, sideBadge } from "./names";

type TieBreak = Public["tie_breaks"][number];

interface Column {
  name: string;
  heading: string;
  cell(row: Standing): string;
}

const tieBreakName = (tieBreak: TieBreak): string => lookUp(`tournament.tie-break.${tieBreak}`) ?? tieBreak;

function tieBreakValue(row: Standing, tieBreak: TieBreak): string {
  return (tieBreak === "margin" && row.margin > 0 ? "+" : "") + numberOf(row[tieBreak]);
}

/** The tie-break that parts a row from the nearest one that has as many points and another rank. */
function decidingTieBreak({ standings, tie_breaks }: Public, row: Standing): TieBreak | undefined {
  const level = standings.filter(({ points, rank }) => points === row.points && rank !== row.rank);
  const rival = level.find(({ rank }) => rank > row.rank) ?? level.at(-1);
  return rival && tie_breaks.find((tieBreak) => row[tieBreak] !== rival[tieBreak]);
}

function stageOf(view: Public, { side, reached = 1 }: Standing): string {
  const third = view.rounds.at(-1)?.tables.find((table) => table.third_place);
  const playedForThird = reached === third?.round && third.sides.some((each) => each.side === side);
  return roundName(view, playedForThird ? reached - 1 : reached);
}

function columnsOf(view: Public): Column[] {
  if (view.plan.format === "knockout")
    return [{ name: "reached", heading: t("standings.reached"), cell: (row) => stageOf(view, row) }];
  return [
    { name: "points", heading: t("standings.points"), cell: (row) => numberOf(row.points) },
    { name: "record", heading: t("standings.record"), cell: (row) => [row.wins, row.draws, row.losses].join("–") },
    ...view.tie_breaks.map((tieBreak) => ({
      name: "tie-break",
      heading: tieBreakName(tieBreak),
      cell: (row: Standing) => tieBreakValue(row, tieBreak),
    })),
  ];
}

/** Where there is no room for the tie-breaks' columns, a row names the one that placed it. */
export function standingsTable(view: Public, { mine }: { mine?: number[] } = {}): HTMLElement {
  const columns = columnsOf(view);
  const line = (row: Standing): HTMLElement => {
    const deciding = view.plan.format !== "knockout" && decidingTieBreak(view, row);
    return html(
      "tr",
      { "aria-current": includesAny(row.entrants, mine) && "true", "data-rank": row.rank, "data-out": row.out },
      html("td", { "data-column": "rank" }, numberOf(row.rank)),
      html(
        "th",
        { scope: "row" },
        sideBadge(view, row.entrants),
        row.out && view.plan.format !== "knockout" && html("small", {}, t("standings.left")),
        deciding && html("small", { class: "deciding" }, `${tieBreakName(deciding)}: ${tieBreakValue(row, deciding)}`),
      ),
      ...columns.map(({ name, cell }) => html("td", { "data-column": name }, cell(row))),
    );
  };
  const headings = html(
    "tr",
    {},
    html("th", { scope: "col", "data-column": "rank" }, html("span", { class: "unseen" }, t("standings.rank"))),
    html("th", { scope: "col" }, t("standings.name")),
    ...columns.map(({ name, heading }) => html("th", { scope: "col", "data-column": name }, heading)),
  );
  const body = html("tbody", {}, ...view.standings.map(line));
  const table = html("table", { "aria-label": t("standings.title") }, html("thead", {}, headings), body);
  return html("div", { class: "standings" }, table);
}

export function tieBreakRules({ tie_breaks }: Public): HTMLElement | undefined {
  if (tie_breaks.length === 0) return undefined;
  const rules = tie_breaks.map((tieBreak) =>
    html("li", {}, html("strong", {}, tieBreakName(tieBreak)), " ", lookUp(`tournament.tie-break.${tieBreak}.rule`)),
  );
  return html(
    "details",
    { class: "tie-breaks" },
    html("summary", {}, t("standings.ties")),
    html("ol", {}, ...rules),
    html("p", {}, t("standings.ties.shared")),
  );
}
