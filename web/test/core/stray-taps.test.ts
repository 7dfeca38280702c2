import "../page";
import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { ignoreStrayTaps, UNBIDDEN_MS } from "../../src/core/stray-taps";
import { page } from "../page";

let now = 0;

/** Returns those of the taps on one spot that reach a control which appears at time 0. */
function taken(t: TestContext, taps: number[]): number[] {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  t.mock.method(performance, "now", () => now);
  let fresh = false;
  const element = { toggleAttribute: () => (fresh = true), removeAttribute: () => (fresh = false) };
  const through: number[] = [];
  for (let time = -2000; time <= 6000; time += 50) {
    now += 50;
    t.mock.timers.tick(50);
    if (time === 0) ignoreStrayTaps(element, UNBIDDEN_MS);
    if (!taps.includes(time)) continue;
    page.dispatchEvent(Object.assign(new Event("pointerdown"), { clientX: 100, clientY: 300 }));
    if (time >= 0 && !fresh) through.push(time);
  }
  return through;
}

test("a drumming finger gets through only after a pause", (t) => {
  const drumming = Array.from({ length: 10 }, (_, i) => i * 400 - 100);
  assert.deepEqual(taken(t, [...drumming, 4300]), [4300]);
});

test("one early tap does not hold up the next", (t) => {
  assert.deepEqual(taken(t, [-300, 900, 1300]), [1300]);
});
