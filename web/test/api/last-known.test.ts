import "../host";
import assert from "node:assert/strict";
import { test } from "node:test";
import { lastKnown, noteHistories } from "../../src/api/last-known";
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
