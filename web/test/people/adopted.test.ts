import "../host";
import assert from "node:assert/strict";
import { test } from "node:test";
import { deletionWords } from "../../src/people/removal";
import { saveRoster, tokensOf } from "../../src/people/roster";
import { syncProfiles } from "../../src/people/sync";

test("a sync keeps one token for each person, and none of a deleted one", async (t) => {
  const persons: Record<string, string> = { own: "ada", linked: "ada", phone: "bo", tablet: "bo", other: "cy" };
  t.mock.method(globalThis, "fetch", async (_: string, { headers }: RequestInit) => {
    const person = persons[new Headers(headers).get("Playfield-Token") ?? ""];
    if (person) return Response.json({ person, items: [] });
    const refusal = { status: 410, headers: { "Content-Type": "application/problem+json" } };
    return Response.json({ status: 410, code: "profile-deleted", detail: "" }, refusal);
  });
  saveRoster([["own", "linked", "phone", "deleted", "tablet", "other"]]);
  await syncProfiles();
  assert.deepEqual(tokensOf("own"), ["own", "phone", "other"]);
});

test("a deletion says that adopted matches stay", () => {
  saveRoster([["own", "phone"], ["alone"]]);
  assert.match(deletionWords("own"), /deleted for good.*private links.*are not deleted/);
  assert.doesNotMatch(deletionWords("alone"), /private links/);
});
