import assert from "node:assert/strict";
import { test } from "node:test";
import { kicksOf, passOf, stepsOf } from "../../../src/games/football/play/draft";

const run = (...route) => ({ move: `${route[0]}-${route.at(-1)}`, route, may_end: true });
const kick = (...route) => ({ move: `:${route.at(-1)}`, route });
const taps = (draft, choices, ball) => stepsOf(draft, choices, ball).map(({ does, field }) => `${does} ${field}`);

const loose = {
  must_kick: false,
  runs: [run("a1", "b2", "c3"), run("a1", "a2"), run("c2", "c3"), run("c2", "d2")],
  kicks: [],
};
// The pawn on c3 has the ball, and can pass to the one on a1.
const held = { must_kick: true, runs: [run("a1", "a2")], kicks: [kick("c3", "c6"), kick("c3", "a1")] };

test("a tap on a loose ball fetches it by the shortest run", () => {
  assert.deepEqual(taps({}, loose, "c3"), ["choose a1", "choose c2", "run c3"]);
  assert.deepEqual(stepsOf({}, loose, "c3")[2].run.route, ["c2", "c3"]);
});

test("a chosen pawn offers its own runs, the other pawns, and a way back", () => {
  assert.deepEqual(taps({ chosen: "a1" }, loose, "c3"), ["back a1", "choose c2", "run c3", "run a2"]);
});

test("the first tap on a team-mate chooses it, and the second passes to it", () => {
  assert.deepEqual(taps({}, held, "c3"), ["choose a1", "kick c6"]);
  assert.deepEqual(taps({ chosen: "a1" }, held, "c3"), ["kick a1", "back c3", "run a2"]);
  assert.equal(passOf({ chosen: "a1" }, held).move, ":a1");
  assert.equal(passOf({}, held), undefined);
});

test("a staged run offers nothing until its kicks are known", () => {
  const draft = { staged: { run: held.runs[0] } };
  assert.deepEqual(taps(draft, held, "c3"), []);
  assert.deepEqual(kicksOf(draft, held), []);
});

test("a staged run offers its own kicks, or without any a way back", () => {
  const [staged, kicks] = [run("c2", "c3"), [kick("c3", "c9")]];
  assert.deepEqual(taps({ staged: { run: staged, kicks } }, loose, "c3"), ["kick c9"]);
  assert.deepEqual(taps({ staged: { run: staged, kicks: [] } }, loose, "e5"), ["back c2", "choose a1"]);
});
