import assert from "node:assert/strict";
import { test } from "node:test";
import { Hold } from "../../src/pitch-editor/hold";

test("a finger paints after a long press, and not after a short rest", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const begin = t.mock.fn();
  new Hold(new EventTarget()).await({ isPrimary: true, target: { classList: new Set() } }, begin);
  t.mock.timers.tick(499);
  assert.equal(begin.mock.callCount(), 0);
  t.mock.timers.tick(1);
  assert.equal(begin.mock.callCount(), 1);
});
