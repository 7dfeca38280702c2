import "./browser";
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Feed } from "../../src/api/feed";
import { lastKnown } from "../../src/api/last-known";
import { passwordHeader } from "../../src/api/password";
import { Refused } from "../../src/api/refused";
import { studyBackend } from "../../src/api/routing";
import { readBackup, writeBackup } from "../../src/device/backup";
import { pendingExits, pendingRemovals } from "../../src/device/sync";
import { lossesAt, rungOf } from "../../src/ladder/rungs";
import { allProfiles } from "../../src/people/profiles";
import { droppedTokens, roster, setCurrent } from "../../src/people/roster";
import { drawingOf, ownPitches } from "../../src/pitch-editor/shelf";
import { Sketch } from "../../src/pitch-editor/sketch";
import { wishingTokens } from "../../src/push/wishes";
import { progressIn } from "../../src/study/progress";
import { loadPuzzleRating } from "../../src/study/puzzles/rating";
import { givenAwayIn } from "../../src/study/review/given-away";
import known from "../api/stored/known-1.json";
import { garbled, lotFrom } from "../garble";
import { fillStorage, storage } from "./browser";
import exported from "./stored/export-2.json";
import stored from "./stored/profiles-1.json";

const [fox, adopted, owl] = ["f", "a", "0"].map((digit) => digit.repeat(32));
const ROUNDS = 200;

// The question that would go to the back end is the answer.
studyBackend().request = async (_method, _path, _token, body) => body as never;

/** What the page reads of the current profile's items. */
async function progress(): Promise<unknown[]> {
  const feed = { token: fox, match: { id: "fsj83fgbtr", game: "aeroplane" } } as Feed;
  return [
    progressIn("lessons", "football"),
    await loadPuzzleRating("aeroplane"),
    rungOf("football", 2),
    lossesAt(feed),
    givenAwayIn("football"),
    ownPitches().map((pitch) => [drawingOf(pitch), Sketch.read(pitch.sketch).pitch.fields.length]),
  ];
}

const foxsProgress = [
  { kick: "solved" },
  { tries: [{ id: "a1", at: "2026-12-29T17:50:45.808Z", solved: false }], done: ["a1"] },
  "unaided",
  3,
  [{ at: "2026-12-29T17:50:53.345Z", points: 12.5, moves: 9 }],
  [["name: Strip\nR-R-R\n|X|X|\nV-W-V\n|X|X|\nR-R-R\n", 9]],
];

const read = (file: unknown): Promise<unknown> => readBackup(new Blob([JSON.stringify(file)]));

test("version 1 of the profiles opens whole", async () => {
  fillStorage(stored);
  assert.deepEqual(roster(), [[fox, adopted], [owl]]);
  assert.deepEqual(allProfiles(), [
    { token: fox, name: "Żaneta", picture: "fox" },
    { token: owl, name: "小明", picture: "owl" },
  ]);
  assert.deepEqual(
    [droppedTokens(), pendingRemovals(), pendingExits(), wishingTokens(), Object.values(passwordHeader())],
    [["d".repeat(32)], ["fr6rq9fmh7"], [{ id: "fsj83fgbtr", token: owl }], [fox], [encodeURIComponent("zażółć")]],
  );
  setCurrent(fox);
  assert.deepEqual(await progress(), foxsProgress);
});

test("version 2 of an export opens whole", async () => {
  fillStorage({ tokens: [owl] });
  await read(exported);
  assert.deepEqual(roster(), [[owl], [fox, adopted]]);
  assert.deepEqual(await progress(), foxsProgress);
});

test("a damaged file is refused and changes nothing, or else leaves profiles that can be shown and saved", async () => {
  const lot = lotFrom(1);
  const earlier = {
    playfield_backup: 1,
    tokens: [fox],
    matches: [],
    pitches: [{ id: "1", name: "Strip", sketch: "R-W-R\n", sound: true }],
    progress: { "lessons.football": { kick: "solved" } },
  };
  for (let round = 0; round < ROUNDS; round++) {
    fillStorage({ tokens: [owl] });
    const [before, file] = [new Map(storage), garbled(round % 3 ? exported : earlier, lot)];
    await read(file).catch((error) => {
      assert.ok(error instanceof Refused, `${JSON.stringify(file)}: ${error.stack}`);
      assert.match(error.problem.code, /backup/);
      assert.deepEqual(storage, before);
    });
    await progress();
    await read(JSON.parse(await writeBackup()));
  }
});

test("damaged storage leaves profiles that can be shown and saved", async () => {
  const lot = lotFrom(2);
  for (let round = 0; round < ROUNDS; round++) {
    fillStorage({ ...garbled(stored, lot), [`known.${fox}`]: garbled(known, lot) });
    setCurrent(fox);
    assert.ok(allProfiles().every(({ token }) => token && typeof token === "string"));
    assert.ok([droppedTokens(), pendingRemovals(), pendingExits(), wishingTokens()].every(Array.isArray));
    assert.equal(lastKnown(fox).version, 1);
    await progress();
    await read(JSON.parse(await writeBackup()));
  }
});
