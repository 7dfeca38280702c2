import { fill, html } from "../../core/dom";
import { t } from "../../core/text";
import { bracket } from "../parts/bracket";
import { branchesOf } from "../parts/bracket-layout";
import { podium } from "../parts/podium";
import { standingsTable } from "../parts/standings";
import { tableList } from "../parts/tables";
import type { Public, TableView } from "../wire.gen";
import { Boards } from "./boards";
import { arrivals } from "./joining";
import { PagedList } from "./paged-list";
import { bracketPages, linesOfTable } from "./paging";
import { Pane, type Sheet, sheetHeading } from "./pane";

/** A longer bracket would keep the boards off the wall for too long. */
const MOST_BRACKET_PAGES_IN_PLAY = 2;

const currentTables = ({ rounds, round }: Public): TableView[] =>
  rounds.find(({ number }) => number === round)?.tables ?? [];

const liveTables = (view: Public): TableView[] => currentTables(view).filter(({ match, source }) => match && !source);

/** The panes are made anew whenever this changes. */
export function sceneOf(view: Public): string {
  return [view.status === "bell" ? "playing" : view.status, view.round, liveTables(view).length > 0].join();
}

export function panesFor(view: Public): Pane[] {
  if (view.status === "joining") return [new Pane([arrivals()])];
  if (view.status === "over") return [new Pane([podiumSheet()]), new Pane([standings()])];
  const knockout = view.plan.format === "knockout";
  if (liveTables(view).length === 0)
    return knockout ? [new Pane([bracketSheet()])] : [new Pane([tables()]), new Pane([standings()])];
  const boards = new Boards(liveTables);
  if (knockout) {
    const brief = bracketPages(view).length <= MOST_BRACKET_PAGES_IN_PLAY;
    return [new Pane(brief ? [boards, bracketSheet()] : [boards]), new Pane([tables()])];
  }
  if (view.round === 1) return [new Pane([boards]), new Pane([tables()])];
  // Only those who play on cardboard must look up their table.
  const cardboard = currentTables(view).some((table) => table.cardboard);
  return [new Pane([boards]), new Pane(cardboard ? [tables(), standings()] : [standings()])];
}

function standings(): Sheet {
  return new PagedList("standings", (view) => {
    const content = standingsTable(view);
    return { title: t("standings.title"), content, items: [...content.querySelectorAll<HTMLElement>("tbody tr")] };
  });
}

function tables(): Sheet {
  return new PagedList("tables", (view) => {
    // Those with a bye have nothing to look up.
    const content = tableList(
      view,
      [...currentTables(view)].sort((a, b) => b.sides.length - a.sides.length),
    );
    const items = [...content.querySelectorAll<HTMLElement>(":scope > li")];
    return { title: t(view.status === "break" ? "wall.results" : "wall.tables"), content, items };
  });
}

function bracketSheet(): Sheet {
  const element = html("section", { "data-sheet": "bracket" });
  let page = 0;
  return {
    element,
    show(view) {
      const pages = bracketPages(view);
      const rounds = pages[page] ?? [];
      const third = rounds.at(-1)?.tables.some((table) => table.third_place);
      const rows = (branchesOf(rounds)[0]?.length ?? 0) + (third ? 1.5 : 0);
      element.style.setProperty("--lines", String(rows * linesOfTable(view)));
      element.style.setProperty("--rounds", String(rounds.length));
      fill(element, sheetHeading(t("tables.bracket"), page, pages.length), bracket(view, {}, rounds));
    },
    turn(view) {
      page = (page + 1) % bracketPages(view).length;
      return page > 0;
    },
  };
}

function podiumSheet(): Sheet {
  const element = html("section", { "data-sheet": "podium" });
  let seq = 0;
  return {
    element,
    show(view) {
      const title = t(view.podium?.length ? "wall.over" : "wall.calledOff");
      if (seq !== view.seq) fill(element, sheetHeading(title, 0, 1), podium(view));
      seq = view.seq;
    },
    turn: () => false,
  };
}
