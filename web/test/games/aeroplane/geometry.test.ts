import assert from "node:assert/strict";
import { test } from "node:test";
import { colourOf, Layout, RING_FIELDS, ringFieldOf, SIZE } from "../../../src/games/aeroplane/geometry";
import { BASE, FINISH, LAST_RING_STEP, SEATS, SHORTCUT, START } from "../../../src/games/aeroplane/model";

const layout = new Layout("blue");
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);

test("only steps 1 to 50 are on the ring, and the seats start a quarter apart", () => {
  for (const step of [BASE, START, LAST_RING_STEP + 1, FINISH]) {
    assert.equal(ringFieldOf({ seat: "red", step }), undefined);
  }
  assert.deepEqual(
    SEATS.map((seat) => ringFieldOf({ seat, step: 1 })),
    [0, 13, 26, 39],
  );
  assert.equal(ringFieldOf({ seat: "red", step: 14 }), 0);
});

test("every fourth step from 2 has the seat's own colour, and so has the shortcut", () => {
  for (const seat of SEATS) {
    const own = range(1, LAST_RING_STEP).filter((step) => colourOf(ringFieldOf({ seat, step })) === seat);
    assert.deepEqual(own, [2, 6, 10, 14, 18, 22, 26, 30, 34, 38, 42, 46, 50]);
    assert.ok(own.includes(SHORTCUT.from) && own.includes(SHORTCUT.to));
  }
});

test("a route has no gaps from the start to the finish", () => {
  for (const seat of SEATS) {
    for (const step of range(START + 1, FINISH)) {
      const hop = distance(layout.spot({ seat, step: step - 1 }), layout.spot({ seat, step }));
      assert.ok(hop > 0.9 && hop < 2.3, `${seat} flies ${hop} to step ${step}`);
    }
  }
});

test("the ring's fields are all apart and on the board", () => {
  const spots = range(0, RING_FIELDS - 1).map((index) => layout.ringField(index).spot);
  for (const [index, spot] of spots.entries()) {
    assert.ok([spot.x, spot.y].every((value) => value > 0 && value < SIZE));
    assert.ok(spots.slice(index + 1).every((other) => distance(spot, other) > 0.9));
  }
});

test("each seat sees its own route as blue sees blue's", () => {
  for (const seat of SEATS) {
    for (const step of range(BASE, FINISH)) {
      assert.ok(distance(new Layout(seat).spot({ seat, step }), layout.spot({ seat: "blue", step })) < 1e-9);
    }
  }
});
