import { type Branch, branchesOf } from "../parts/bracket-layout";
import type { Public, Round } from "../wire.gen";

/** As many rounds and names as can be read from the back of a room. */
const MOST_ROUNDS = 3;
const MOST_LINES = 16;

/** Gives each box its page, when a page starts where the first box does and ends at `limit`. A row is never split. */
export function pageOfEach(boxes: { top: number; bottom: number }[], limit: number): number[] {
  let [page, start] = [0, boxes[0]?.top ?? 0];
  const room = limit - start;
  return boxes.map(({ top, bottom }) => {
    if (bottom - start > room && top > start) [page, start] = [page + 1, top];
    return page;
  });
}

export const linesOfTable = ({ request }: Public): number => (request.teams ? 4 : (request.table_size ?? 2));

/** Cuts the part of a bracket around the current round into trees that each fill a screen at most. */
export function bracketPages(view: Public): Round[][] {
  const { rounds, round } = view;
  const mostRows = Math.floor(MOST_LINES / linesOfTable(view));
  const first = Math.max(0, Math.min(round - 1, rounds.length - MOST_ROUNDS));
  let shown = rounds.slice(first, first + MOST_ROUNDS);
  const rootsOf = (some: Round[]): Branch[] => branchesOf(some).at(-1) ?? [];
  while (rootsOf(shown).some(({ rows }) => rows > mostRows))
    shown = shown[0]?.number === round ? shown.slice(0, -1) : shown.slice(1);

  const groups: Branch[][] = [];
  for (const root of rootsOf(shown)) {
    const group = groups.at(-1);
    if (group?.[0] && root.row + root.rows - group[0].row <= mostRows) group.push(root);
    else groups.push([root]);
  }
  const third = shown.at(-1)?.tables.filter((table) => table.third_place) ?? [];
  // A bracket draws only what leads to the tables of its last round.
  return groups.map((roots) => [
    ...shown.slice(0, -1),
    { number: shown.at(-1)?.number ?? 0, tables: [...roots.map(({ table }) => table), ...third] },
  ]);
}
