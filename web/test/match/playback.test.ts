import "../page";
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { Playback } from "../../src/match/playback";

test("a replay tells each move as it shows it, and can be ended", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const moves = ["blue", "yellow", "green", "red"].map((seat, i) => ({ seq: i + 2, type: "move", seat }));
  const feed = { events: [{ seq: 1, type: "created" }, ...moves], match: { you: ["blue"] } };
  const playback = new Playback(feed, { news: () => ({ weight: "dull" }) }, () => {});
  const [told, scenes] = [[], []];
  const board = { show: (scene) => scenes.push(scene), animate: async () => {} };
  const { signal } = new AbortController();
  void playback.replay(
    () => board,
    signal,
    ({ seat }) => told.push(seat),
  );
  t.mock.timers.tick(700);
  await settle();
  assert.equal(playback.replaying, true);
  playback.endReplay();
  await settle();
  assert.equal(playback.replaying, false);
  assert.deepEqual(told, ["yellow"]);
  assert.equal(scenes.at(-1), playback.scene);
});
