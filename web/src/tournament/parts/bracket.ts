import "./bracket.css";
import { html } from "../../core/dom";
import { t } from "../../core/text";
import type { Public, Round } from "../wire.gen";
import { type Branch, branchesOf } from "./bracket-layout";
import { roundName } from "./names";
import { type TableOptions, tableCard } from "./tables";

/** A knockout's rounds, or some of them: a tree where there is room, and else one under another. */
export function bracket(view: Public, options: TableOptions = {}, rounds: Round[] = view.rounds): HTMLElement {
  const columns = branchesOf(rounds);
  const third = rounds.at(-1)?.tables.find((table) => table.third_place);
  const item = (branch: Branch): HTMLElement => {
    const element = html("li", { "data-fed": branch.feeders.length > 0 }, tableCard(view, branch.table, options));
    const inset = (feeder?: Branch): string => `${(50 * (feeder?.rows ?? 0)) / branch.rows}%`;
    element.style.gridRow = `${branch.row + 1} / span ${branch.rows}`;
    element.style.setProperty("--fork", `${inset(branch.feeders[0])} ${inset(branch.feeders.at(-1))}`);
    return element;
  };
  const sections = columns.map((branches, i) => {
    const round = branches[0]?.table.round ?? 0;
    return html(
      "section",
      { "data-round": round, "data-to-come": round > view.round + 1 },
      html("h3", {}, roundName(view, round)),
      html("ol", {}, ...branches.map(item)),
      i === columns.length - 1 && third && tableCard(view, third, options),
    );
  });
  const tree = html("div", { role: "group", "aria-label": t("tables.bracket"), tabindex: 0 }, ...sections);
  tree.style.setProperty("--rows", String(columns.at(-1)?.reduce((rows, branch) => rows + branch.rows, 0)));
  tree.style.setProperty("--columns", String(columns.length));
  return html("div", { class: "bracket" }, tree);
}
