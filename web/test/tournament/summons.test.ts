import assert from "node:assert/strict";
import { test } from "node:test";
import { summons } from "../../src/tournament/summons";

const fresh = { visited: false, changed: true };
const waiting = { visited: true, changed: true };
const inTurn = (turnSince: number, changed = true) => ({ visited: true, changed, turnSince });

test("from another page, a new match and a new turn call, but not a turn that was walked away from", () => {
  const elsewhere = { what: "other", organising: false } as const;
  const turn = inTurn(5);
  assert.equal(summons(elsewhere, [waiting, fresh]), fresh);
  assert.equal(summons(elsewhere, [fresh, turn]), turn);
  assert.equal(summons(elsewhere, [waiting, inTurn(5, false)]), undefined);
});

test("an organiser is called to a match once, and not to each turn", () => {
  const desk = { what: "other", organising: true } as const;
  assert.equal(summons(desk, [fresh]), fresh);
  assert.equal(summons(desk, [inTurn(5)]), undefined);
});

test("a shared device goes to the oldest turn, once its moves have been shown", () => {
  const [older, newer] = [inTurn(3), inTurn(7)];
  assert.equal(summons({ what: "place", busy: false }, [newer, older, fresh]), older);
  assert.equal(summons({ what: "place", busy: false, turnSince: 5 }, [newer, older]), older);
  assert.equal(summons({ what: "place", busy: false, turnSince: 5 }, [newer, fresh]), undefined);
  assert.equal(summons({ what: "place", busy: true }, [older]), undefined);
});

test("a result is not taken away before it has been seen", () => {
  assert.equal(summons({ what: "result" }, [fresh, inTurn(1)]), undefined);
});
