import type { Round, TableView } from "../wire.gen";

/** A table's place in a tree whose first round has a row for each table. */
export interface Branch {
  table: TableView;
  /** From 0. */
  row: number;
  rows: number;
  /** The tables whose winners come here. */
  feeders: Branch[];
}

/** Lays out rounds that follow each other. The match for third place is not part of the tree. */
export function branchesOf(rounds: Round[]): Branch[][] {
  const grow = (table: TableView, depth: number, row: number): Branch => {
    const branch: Branch = { table, row, rows: 0, feeders: [] };
    for (const earlier of rounds[depth - 1]?.tables ?? []) {
      if (earlier.feeds !== table.number) continue;
      const feeder = grow(earlier, depth - 1, row + branch.rows);
      branch.feeders.push(feeder);
      branch.rows += feeder.rows;
    }
    return { ...branch, rows: branch.rows || 1 };
  };
  let column: Branch[] = [];
  for (const table of rounds.at(-1)?.tables ?? []) {
    const above = column.at(-1);
    if (!table.third_place) column.push(grow(table, rounds.length - 1, above ? above.row + above.rows : 0));
  }
  const columns: Branch[][] = [];
  for (; column.length > 0; column = column.flatMap(({ feeders }) => feeders)) columns.unshift(column);
  return columns;
}
