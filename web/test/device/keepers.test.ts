import "../static-host";
import assert from "node:assert/strict";
import { test } from "node:test";
import type { TransferEvent } from "../../src/api/wire.gen";
import { transact } from "../../src/device/database";
import { keepersOf, passSeatsOn, playerOf } from "../../src/device/keepers";
import { allRows, readLog } from "../../src/device/store";
import { saveRoster } from "../../src/people/roster";

test("a restored profile takes over the seats of its deleted token", async () => {
  saveRoster([["ada"], ["restored"]]);
  const [ada, deleted, restored] = [playerOf("ada"), playerOf("deleted"), playerOf("restored")];
  const outcomes = { over: JSON.stringify({ owners: { home: ada, away: deleted } }), unfinished: "" };
  await transact("readwrite", async (tables) => {
    for (const [id, outcome] of Object.entries(outcomes)) {
      tables.put({ id, format: 2, secret: "", seq: 3, played: true, outcome, owner: "ada" });
      for (const [i, player] of ["device", ada, deleted].entries())
        tables.addEvent(id, i + 1, { player } as TransferEvent);
    }
  });
  await passSeatsOn(new Map([[deleted, restored]]));
  assert.deepEqual((await allRows()).map(keepersOf), [
    ["ada", "restored"],
    ["ada", "restored"],
  ]);
  for (const id of Object.keys(outcomes)) {
    const { events } = await readLog({ id, after: 0 });
    assert.deepEqual(
      events.map(({ player }) => player),
      ["device", ada, restored],
    );
  }
});
