import "../host";
import assert from "node:assert/strict";
import { test } from "node:test";
import { isFresh, lastKnown, noteAllFetched, noteHistories } from "../../src/api/last-known";
import type { PastMatch } from "../../src/api/types";
import { remember } from "../../src/core/storage";
import { saveRoster } from "../../src/people/roster";
import stored from "./stored/known-1.json";

test("version 1 opens, and a later one is not misread", () => {
  remember("known.fox", stored);
  assert.deepEqual(lastKnown("fox"), stored);
  remember("known.fox", { ...stored, version: 2 });
  assert.equal(lastKnown("fox").histories, undefined);
});

test("the latest matches are kept with the ids of the rest, and nothing of a profile that has gone", () => {
  saveRoster([["fox"]]);
  const matches = Array.from({ length: 102 }, (_, i) => ({ id: String(i) }) as PastMatch);
  for (const token of ["fox", "gone"]) noteHistories(token, [{ matches, opponents: [] }]);
  assert.equal(lastKnown("fox").histories?.[0]?.matches.length, 100);
  assert.deepEqual(lastKnown("fox").older, ["100", "101"]);
  assert.equal(lastKnown("gone").histories, undefined);
});

test("results are fresh for an hour after all were fetched, unless the profile has none", (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: Date.UTC(2026, 0) });
  remember("known.fox", stored);
  assert.equal(isFresh("fox"), false);
  noteAllFetched();
  t.mock.timers.tick(59 * 60_000);
  assert.deepEqual([isFresh("fox"), isFresh("new")], [true, false]);
  t.mock.timers.tick(60_000);
  assert.equal(isFresh("fox"), false);
});
