import "../../page";
import assert from "node:assert/strict";
import { test } from "node:test";
import { news } from "../../../src/games/aeroplane/outcome";
import { signPlace } from "../../../src/games/aeroplane/plan";

const names = { blue: "Ola", yellow: "Jan", green: "Mei" };
const told = (detail: object, ...seats: string[]) =>
  news({ seat: "blue", detail }, { seats, nameOf: (seat) => names[seat] });
const capture = (...seats: string[]) => ({ outcome: "capture", legs: [{ captured: seats.map((seat) => ({ seat })) }] });

test("why a plane turned back is vital at any device that plays it", () => {
  const rebound = { outcome: "flight", turned_back: true };
  const text = "A squadron is in the way: without a 6, the plane turns back";
  assert.deepEqual(told(rebound, "yellow", "blue"), { text, weight: "vital" });
  assert.equal(told(rebound, "yellow").weight, "notable");
});

test("a victim is named on a shared device, and only there", () => {
  assert.equal(told(capture("yellow"), "yellow").text, "Sent your plane back to base");
  assert.deepEqual(told(capture("yellow", "green", "green"), "blue", "yellow", "green"), {
    text: "Sent Jan’s plane back to base. Sent 2 of Mei’s planes back to base",
    weight: "vital",
  });
  assert.deepEqual(told(capture("yellow")), { text: "Captures Yellow", weight: "notable" });
});

test("a sign leaves the top right only for a plane that would cover it", () => {
  const field = { x: 5, y: 5 };
  const corner = (...planes) => {
    const { x, y } = signPlace(field, [field, ...planes]);
    return [Math.sign(x - field.x), Math.sign(y - field.y)];
  };
  assert.deepEqual(corner({ x: 9, y: 9 }), [1, -1]);
  assert.deepEqual(corner({ x: 5, y: 4 }), [-1, 1]);
});
