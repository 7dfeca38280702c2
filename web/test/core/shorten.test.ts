import assert from "node:assert/strict";
import { test } from "node:test";
import { shorten } from "../../src/core/shorten";

test("a name is shortened by its width, between words if it can be, and never within a character", () => {
  const family = "👨‍👩‍👧";
  for (const [name, want] of [
    ["Aleksandra W", "Aleksandra W"],
    ["Maximiliana Wolkenstein", "Maximiliana"],
    ["Anna Maria Jopek", "Anna Maria"],
    ["Dr Wolkensteinberger", "Dr Wolkenste…"],
    ["W".repeat(60), "WWWWWWW…"],
    ["飞行棋高手飞行棋高手", "飞行棋高手飞行…"],
    ["e\u0301".repeat(15), `${"e\u0301".repeat(14)}…`],
    ["🇵🇱".repeat(8), `${"🇵🇱".repeat(7)}…`],
    [family.repeat(8), `${family.repeat(7)}…`],
  ] as const)
    assert.equal(shorten(name, 14), want);
});
