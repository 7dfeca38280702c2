import "./tables.css";
import { type Child, html } from "../../core/dom";
import { icon } from "../../core/icons";
import { numberOf, t } from "../../core/text";
import type { Public, SideView, TableView } from "../wire.gen";
import { includesAny, sideBadge } from "./names";

export interface TableOptions {
  /** The entrants whose tables stand out. */
  mine?: number[];
  /** Buttons or links to put under a table. */
  extra?(table: TableView): Child;
}

export const tableName = ({ third_place, number }: TableView): string =>
  third_place ? t("tables.thirdPlace") : t("tables.table", { number });

const isBye = (view: Public, table: TableView): boolean => table.sides.length === 1 && table.round <= view.round;

/** Whether a knockout's rule for ties has picked who goes on. */
export const isTieBroken = ({ sides }: TableView): boolean =>
  sides.some(({ through }) => through) && sides.filter(({ place }) => place === 1).length > 1;

export function hasWon({ sides }: TableView, side: SideView): boolean {
  if (sides.some(({ through }) => through)) return Boolean(side.through);
  return side.place === 1 && sides.some(({ place }) => place !== 1);
}

function remarkOn(view: Public, table: TableView): string | undefined {
  if (isBye(view, table)) return t("tables.bye");
  if (table.source === "missing") return t("tables.missing");
  if (isTieBroken(table)) return t("tables.tieBreak");
  if (table.source && table.sides.every(({ place }) => place === 1)) return t("tables.draw");
  if (table.source === "bell") return t("tables.bell");
  return table.cardboard ? t("tables.cardboard") : undefined;
}

function sideLine(view: Public, table: TableView, side: SideView): HTMLElement {
  const won = hasWon(table, side);
  const place = table.sides.length > 2 && side.place;
  return html(
    "li",
    { "data-outcome": table.source && (won ? "won" : side.place === 1 ? "drew" : "lost") },
    sideBadge(view, side.entrants),
    won && icon("check"),
    won && html("span", { class: "unseen" }, t("tables.won")),
    side.absent && html("small", {}, t("tables.absent")),
    !won && place ? html("small", {}, t("result.place", { place })) : undefined,
    !side.absent && side.score !== undefined && html("b", {}, numberOf(side.score)),
  );
}

export function tableCard(view: Public, table: TableView, { mine, extra }: TableOptions = {}): HTMLElement {
  const own = table.sides.some(({ entrants }) => includesAny(entrants, mine));
  const toCome = table.round > view.round ? Math.max(0, 2 - table.sides.length) : 0;
  return html(
    "div",
    { class: "table-card", "aria-current": own && "true", "data-table": `${table.round}.${table.number}` },
    html(
      "p",
      {},
      !isBye(view, table) && html("span", {}, tableName(table)),
      " ",
      html("span", {}, remarkOn(view, table)),
    ),
    html(
      "ul",
      {},
      ...table.sides.map((side) => sideLine(view, table, side)),
      ...Array.from({ length: toCome }, () => html("li", {}, html("small", {}, t("tables.toCome")))),
    ),
    extra?.(table),
  );
}

export function tableList(view: Public, tables: TableView[], options: TableOptions = {}): HTMLElement {
  return html("ol", { class: "table-list" }, ...tables.map((table) => html("li", {}, tableCard(view, table, options))));
}
