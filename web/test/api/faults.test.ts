import "../page";
import assert from "node:assert/strict";
import { test } from "node:test";
import { tellCause } from "../../src/api/faults";

test("a record's result is told by the seats' names", () => {
  const told = (game: string, claimed: string, played: string): string =>
    tellCause({ message: "fault.result-differs", detail: "", values: { game, claimed, played } });
  assert.match(told("football", "home", "away"), /“Orange”.*“Navy”/);
  assert.match(told("aeroplane", "ola", "blue+green"), /“ola”.*“Blue \+ Green”/);
});
