import assert from "node:assert/strict";
import { test } from "node:test";
import junior from "../../../../football/pitches/junior.pitch";
import { parsePitch } from "../../../src/games/football/pitch";
import { askOnward, askTurn, goalFor, whyNot } from "../../../src/games/football/play/aiming";
import { menuOf } from "../../../src/games/football/play/menu";
import { parsePosition } from "../../../src/games/football/position";

const pitch = parsePitch(junior);
const run = (...route) => ({ move: `${route[0]}-${route.at(-1)}`, route, may_end: true });
const kick = (...route) => ({ move: `:${route.slice(1).join(":")}`, route });
const goal = (...route) => ({ ...kick(...route), goal: true, outcome: "goal" });
const taps = (steps) => steps.map(({ does, field }) => `${does} ${field}`);
const held = (kicks, bounces) => ({ must_kick: true, runs: [run("b3", "b4")], kicks, bounces });
const menu = (aids, draft, choices, side = "home") =>
  menuOf(draft, { choices, aids, side, ball: "e7", goal: goalFor(side, pitch) });

test("each side attacks the far goal", () => {
  assert.deepEqual(goalFor("home", pitch), ["d11", "e11", "f11"]);
  assert.deepEqual(goalFor("away", pitch), ["d1", "e1", "f1"]);
});

test("whoever aims is offered the same whether or not a goal is open", () => {
  const [shut, open] = [[kick("e7", "e8")], [kick("e7", "e8"), goal("e7", "e11")]];
  assert.deepEqual(menu("aim", {}, held(open, ["i7"])), menu("aim", {}, held(shut, ["i7"])));
  for (const draftWith of [
    (kicks) => ({ staged: { run: run("b3", "b4"), kicks } }),
    (kicks) => ({ aimed: [{ field: "i7", kicks }] }),
  ]) {
    assert.deepEqual(menu("aim", draftWith(open), held([])), menu("aim", draftWith(shut), held([])));
  }
  const { steps, marked, favoured } = menu("aim", {}, held(open, ["i7"]));
  assert.deepEqual(taps(marked), ["choose b3", "kick e8", "bounce i7"]);
  assert.deepEqual(taps(steps), [...taps(marked), "shoot d11", "shoot e11", "shoot f11"]);
  assert.deepEqual(taps(favoured), ["bounce i7"]);
});

test("after a bounce only its own leg is offered, and a way back", () => {
  const choices = held([kick("e7", "e8")], ["i7"]);
  const leg = { field: "i7", kicks: [kick("e7", "i7", "b3")], bounces: ["c1"] };
  assert.deepEqual(taps(menu("aim", { aimed: [leg] }, choices).marked), ["unbounce i7", "kick b3", "bounce c1"]);
  assert.deepEqual(menu("aim", { aimed: [leg, { field: "c1" }] }, choices).steps, []);
  const deadEnd = { field: "c1", kicks: [], bounces: [] };
  assert.deepEqual(taps(menu("aim", { aimed: [leg, deadEnd] }, choices).marked), ["unbounce c1"]);
});

test("a pawn that is about to run is offered no shots", () => {
  assert.deepEqual(taps(menu("aim", { chosen: "b3" }, held([goal("e7", "e11")])).steps), [
    "back b3",
    "back e7",
    "run b4",
  ]);
});

test("whoever aims gets the kicks of one leg, and others all of them", async () => {
  const offer = (aids) => ({ aids, choices: async (begun = "") => held([{ move: `after ${begun}` }]) });
  assert.equal((await askTurn(offer("aim"))).kicks[0].move, "after :");
  assert.equal((await askTurn(offer("few"))).kicks[0].move, "after ");
  assert.equal((await askOnward(offer("aim"), "b3-b4", ["i7", "c1"])).kicks[0].move, "after b3-b4:i7:c1:");
  assert.equal((await askOnward(offer("all"), "b3-b4")).kicks[0].move, "after b3-b4");
});

test("a refusal speaks only of the leg that is being aimed", () => {
  const position = parsePosition("e2,b3,c3,e7,g3/d10,b7,b9,e9,h9/e7/home");
  const why = (field, bounces, ...kicks) => {
    const { reason, at } = whyNot(field, bounces, { kicks }, position, pitch);
    return [reason, at].join(" ").trim();
  };
  assert.equal(why("e11", [], kick("e7", "e8"), kick("e7", "e9")), "ball-blocked e9");
  assert.equal(why("f11", [], kick("e7", "e9")), "not-straight");
  assert.equal(why("e5", [], kick("e7", "e9")), "not-straight");
  assert.equal(why("c7", ["i7"]), "ball-blocked e7");
  assert.equal(why("e7", ["i7"]), "kick-goes-nowhere");
  assert.equal(why("a4", ["i7"]), "not-straight");
  assert.equal(why("a3", ["i7", "c1"]), "too-many-bounces");
});

test("a small child is shown goals and one short kick each way but back, and can play all", () => {
  const straight = ["e8", "e9", "d8", "d7", "c7", "b7", "e6", "e5"].map((field) => kick("e7", field));
  const others = [kick("e7", "i7", "g9"), { ...kick("e7", "f8"), outcome: "block" }, goal("e7", "i7", "e11")];
  const choices = held([...straight, ...others]);
  assert.deepEqual(taps(menu("few", {}, choices).marked), ["kick e11", "kick e9", "kick d8", "kick b7"]);
  assert.deepEqual(taps(menu("few", {}, held(straight), "away").marked), ["kick b7", "kick e5"]);
  assert.deepEqual(menu("few", {}, choices).steps, menu("all", {}, choices).steps);
});

test("a small child is shown the ball if it can be fetched, and else who can run", () => {
  const runs = [run("b3", "b4"), run("b3", "b4", "b5"), run("b3", "b4", "c5")];
  const loose = (...more) => ({ must_kick: false, runs: [...runs, ...more], kicks: [] });
  assert.deepEqual(taps(menu("few", {}, loose(run("e6", "e7"))).marked), ["run e7"]);
  assert.deepEqual(taps(menu("few", {}, loose()).marked), ["choose b3"]);
  assert.deepEqual(taps(menu("few", { chosen: "b3" }, loose()).marked), ["run b5"]);
});

test("a small child whose kicks all go backwards is shown them, but for an own goal", () => {
  const choices = {
    must_kick: true,
    runs: [],
    kicks: [kick("e7", "e6"), { ...kick("e7", "e1"), own_goal: true, outcome: "ownGoal" }],
  };
  assert.deepEqual(taps(menu("few", {}, choices).marked), ["kick e6"]);
});

test("a small child is shown the foremost straight pass, by way of choosing its receiver", () => {
  const pass = (...route) => ({ ...kick(...route), outcome: "pass" });
  const choices = {
    must_kick: true,
    runs: [run("e4", "d4"), run("c7", "c8"), run("g9", "g10")],
    kicks: [pass("e7", "e4"), pass("e7", "c7"), pass("e7", "i7", "g9")],
  };
  assert.deepEqual(taps(menu("few", {}, choices).marked), ["choose c7"]);
  assert.deepEqual(taps(menu("few", { chosen: "c7" }, choices).marked), ["kick c7", "run c8"]);
});
