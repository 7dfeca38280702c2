import "../page";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { readNext, readPrompt, turnOnReading } from "../../src/access/aloud";
import { voice } from "../page";

beforeEach(() => {
  turnOnReading();
  voice.finish();
  voice.heard = [];
});

test("a prompt that is replaced at once is not read", async () => {
  readPrompt("Pick a plane.");
  readPrompt("Take off!");
  await Promise.resolve();
  assert.deepEqual(voice.heard, ["Take off!"]);
});

test("a prompt that is outdated while the voice is busy does not count as read", async () => {
  const read: string[] = [];
  readNext("News.");
  for (const prompt of ["Roll.", "Roll again."]) {
    readPrompt(prompt, () => read.push(prompt));
    await Promise.resolve();
  }
  voice.finish();
  assert.deepEqual(voice.heard, ["News.", "Roll again."]);
  assert.deepEqual(read, ["Roll again."]);
});
