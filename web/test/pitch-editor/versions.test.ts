import assert from "node:assert/strict";
import { test } from "node:test";
import type { Item } from "../../src/api/wire.gen";
import { latest } from "../../src/people/merge";
import { deletionsOf, type OwnPitch, pitchesIn, pitchItems } from "../../src/pitch-editor/versions";

const yard: OwnPitch = { id: "1", name: "Yard", sketch: "first", sound: true };
const shared = pitchItems(yard, "phone", 100);
const open = (items: Item[], writer: string): OwnPitch => pitchesIn(items, writer)[0] as OwnPitch;
const edit = (items: Item[], writer: string, sketch: string, revision: number): Item[] =>
  latest(items, pitchItems({ ...open(items, writer), sketch }, writer, revision));
const remove = (items: Item[], writer: string): Item[] => latest(items, deletionsOf(open(items, writer)));

/** Both orders of merging must give these drawings, each under an id of its own. */
function merged(a: Item[], b: Item[], want: string[]): void {
  for (const items of [latest(a, b), latest(b, a)]) {
    const pitches = pitchesIn(items, "phone");
    assert.deepEqual(pitches.map(({ sketch }) => sketch).sort(), want);
    assert.equal(new Set(pitches.map(({ id }) => id)).size, want.length);
  }
}

test("an edit replaces the pitch that it began from, whatever the clocks say", () => {
  const onLaptop = edit(shared, "laptop", "second", 5);
  merged(shared, onLaptop, ["second"]);
  merged(onLaptop, edit(onLaptop, "phone", "third", 101), ["third"]);
});

test("edits on two devices are both kept", () => {
  merged(edit(shared, "phone", "a", 101), edit(shared, "laptop", "b", 200), ["a", "b"]);
  merged(edit(shared, "tablet", "a", 200), edit(shared, "laptop", "b", 200), ["a", "b"]);
});

test("an editor that was open while another device's edit arrived keeps that too", () => {
  const inEditor = open(shared, "laptop");
  merged(edit(shared, "phone", "a", 101), pitchItems({ ...inEditor, sketch: "b" }, "laptop", 200), ["a", "b"]);
});

test("a deleted pitch stays deleted, and only an edit that the deleter had not seen is kept", () => {
  merged(shared, remove(shared, "laptop"), []);
  merged(edit(shared, "phone", "a", 101), remove(shared, "laptop"), ["a"]);
});

test("the same pitch from two devices is one", () => {
  const both = latest(shared, pitchItems(yard, "laptop", 7));
  merged(both, both, ["first"]);
  merged(both, remove(both, "phone"), []);
});
