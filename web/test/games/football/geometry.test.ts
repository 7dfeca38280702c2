import assert from "node:assert/strict";
import { test } from "node:test";
import { cellOf, nameOf, parsePitch } from "../../../src/games/football/pitch";
import { STEP, View } from "../../../src/games/football/view";

const pitch = parsePitch(["# A comment", "name: Yard", "  R-B", "  |X", "  W o", "   /", "  Y V"].join("\n"));

test("a drawing's fields count from a1 at its bottom left, wherever it is indented", () => {
  assert.deepEqual([pitch.columns, pitch.rows], [2, 3]);
  assert.deepEqual(
    pitch.fields.map(({ name, kind }) => `${name} ${kind}`),
    ["a3 red", "b3 blue", "a2 white", "b2 plain", "a1 yellow", "b1 violet"],
  );
  assert.equal(pitch.kindAt(cellOf("c1")), undefined);
});

test("each mark joins the fields on its two sides, and a cross joins both pairs", () => {
  const lines = pitch.lines.map((ends) => ends.map(nameOf).sort().join("-"));
  assert.deepEqual(lines, ["a3-b3", "a2-a3", "a3-b2", "a2-b3", "a1-b2"]);
});

test("a field's name survives a row of two digits", () => {
  assert.deepEqual(cellOf("k15"), { column: 10, row: 14 });
  assert.equal(nameOf({ column: 10, row: 14 }), "k15");
});

test("each side sees its own goal at the bottom, and the touchline sees home on the left", () => {
  assert.deepEqual(new View(pitch, "home").at("a1"), { x: 0, y: 2 * STEP });
  assert.deepEqual(new View(pitch, "away").at("a1"), { x: STEP, y: 0 });
  assert.deepEqual(new View(pitch, "touchline").at("b3"), { x: 2 * STEP, y: STEP });
});

test("every field lies inside the box of every view", () => {
  for (const view of ["home", "away", "touchline"].map((from) => new View(pitch, from))) {
    const { x, y, width, height } = view.box;
    for (const point of pitch.fields.map((field) => view.place(field))) {
      assert.ok(point.x > x && point.x < x + width && point.y > y && point.y < y + height, view.from);
    }
  }
});
