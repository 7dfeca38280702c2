import assert from "node:assert/strict";
import { test } from "node:test";
import { branchesOf } from "../../src/tournament/parts/bracket-layout";
import { bracketPages, pageOfEach } from "../../src/tournament/wall/paging";

/** A full knockout, in which each table is fed by `size` neighbours. */
function knockout(size, depth) {
  return Array.from({ length: depth }, (_, i) => ({
    number: i + 1,
    tables: Array.from({ length: size ** (depth - i - 1) }, (_, n) => ({
      round: i + 1,
      number: n + 1,
      feeds: i + 1 < depth ? Math.floor(n / size) + 1 : undefined,
    })),
  }));
}

test("a page ends before the first row that does not fit", () => {
  const rows = [10, 10, 40, 40, 70, 70, 100].map((top) => ({ top, bottom: top + 25 }));
  assert.deepEqual(pageOfEach(rows, 65), [0, 0, 0, 0, 1, 1, 1]);
  assert.deepEqual(pageOfEach(rows, 64), [0, 0, 1, 1, 2, 2, 3]);
  assert.deepEqual(pageOfEach(rows, 20), [0, 0, 1, 1, 2, 2, 3]);
});

test("a table stands beside those that feed it, whatever their numbers", () => {
  const rounds = knockout(2, 3);
  for (const table of rounds[0].tables) table.feeds = 2 - (table.number % 2);
  rounds[2].tables.push({ round: 3, number: 2, third_place: true });
  const layout = branchesOf(rounds).map((column) =>
    column.map(({ table, row, rows }) => [table.number, row, rows].join()),
  );
  assert.deepEqual(layout, [["1,0,1", "3,1,1", "2,2,1", "4,3,1"], ["1,0,2", "2,2,2"], ["1,0,4"]]);
});

test("a bracket's pages show each table of the current round once, in at most 16 lines", () => {
  for (const [size, deepest] of [
    [2, 8],
    [3, 5],
    [4, 4],
  ]) {
    for (let depth = 1; depth <= deepest; depth++) {
      const rounds = knockout(size, depth);
      for (const { number: round, tables } of rounds) {
        const trees = bracketPages({ rounds, round, request: { table_size: size } }).map(branchesOf);
        const shown = trees.flat(2).flatMap(({ table }) => (table.round === round ? [table] : []));
        assert.deepEqual(shown, tables);
        for (const [first] of trees) assert.ok(first.length * size <= 16, `${first.length} tables of ${size}`);
      }
    }
  }
});
