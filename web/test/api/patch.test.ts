import assert from "node:assert/strict";
import { test } from "node:test";
import { applyPatch } from "../../src/api/patch";
import { garbled, lotFrom } from "../garble";
import { event, matchAt } from "./fakes";

const standing = { position: "p", turn: "blue", needs: "roll", score: { blue: 1 }, tally: { sixes: 1 } } as const;

test("an event gives its seq, its time and its standing, and nothing else", () => {
  const move = { ...event(2, "move"), ...standing, seat: "green", move: "6:b-0" };
  assert.deepEqual(applyPatch(matchAt(1), { events: [move] }), matchAt(2, { ...standing, updated: "t2" }));
});

test("an event without a position leaves the standing", () => {
  const after = applyPatch(matchAt(1, standing), { events: [event(2, "ask")] });
  assert.deepEqual(after, matchAt(2, { ...standing, updated: "t2" }));
});

test("a standing is replaced whole", () => {
  const after = applyPatch(matchAt(1, standing), { events: [{ ...event(2, "move"), position: "end" }] });
  assert.deepEqual(after, matchAt(2, { position: "end", updated: "t2" }));
});

test("changes override the events, and null removes a field", () => {
  const events = [{ ...event(2, "move"), ...standing }];
  const after = applyPatch(matchAt(1, { roll: 6 }), { events, changes: { needs: "move", roll: null, online: false } });
  assert.deepEqual(after, matchAt(2, { ...standing, updated: "t2", needs: "move", online: false }));
});

test("the match before the patch is not changed", () => {
  const before = matchAt(1, { roll: 6 });
  applyPatch(before, { events: [event(2, "move")], changes: { roll: null } });
  assert.deepEqual(before, matchAt(1, { roll: 6 }));
});

test("a patch with damaged fields gives a match without nulls, and leaves the one before", () => {
  const lot = lotFrom(1);
  const sound = { events: [{ ...event(2, "move"), ...standing }], changes: { roll: null, you: ["blue"] } };
  for (let round = 0; round < 300; round++) {
    const [before, patch] = [matchAt(1, standing), garbled(sound, lot)];
    if (Array.isArray(patch?.events) && patch.events.every(Boolean))
      assert.ok(Object.values(applyPatch(before, patch)).every((value) => value !== null && value !== undefined));
    assert.deepEqual(before, matchAt(1, standing));
  }
});
