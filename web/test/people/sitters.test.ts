import "../host";
import assert from "node:assert/strict";
import { test } from "node:test";
import { remember } from "../../src/core/storage";
import { sittersOf } from "../../src/pages/sitters";
import { itemsKey } from "../../src/people/items";
import { saveRoster, setCurrent } from "../../src/people/roster";

test("a seat for which nobody was chosen goes to another profile, unless it has a guest's name", () => {
  saveRoster([["fox"], ["owl"], ["cat"]]);
  for (const token of ["fox", "owl", "cat"])
    remember(itemsKey(token), [{ name: "profile", revision: 1, body: JSON.stringify({ name: token.toUpperCase() }) }]);
  setCurrent("owl");
  const names = (people: Record<string, string>, typed: Record<string, string> = {}): string[] =>
    Object.values(sittersOf({ people, names: typed }, ["home", "away"])).map(({ name }) => name);
  assert.deepEqual(names({}), ["OWL", "FOX"]);
  assert.deepEqual(names({}, { away: "CAT" }), ["OWL", "CAT"]);
  assert.deepEqual(names({}, { away: "Gran" }), ["OWL", "Gran"]);
  assert.deepEqual(names({ away: "" }), ["OWL", ""]);
  assert.deepEqual(names({ home: "cat", away: "owl" }), ["CAT", "OWL"]);
  assert.deepEqual(names({ away: "removed" }), ["OWL", "FOX"]);
});
