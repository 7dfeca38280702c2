import assert from "node:assert/strict";
import { test } from "node:test";
import { type Pasted, readPasted, trimmedLink } from "../../src/api/links";
import { lotFrom } from "../garble";

const key = "0123456789abcdef0123456789abcdef";

test("a link opens with any mark that a chat has put after it", () => {
  const links = [
    "/m/fr6rq9fmh7",
    "/m/fr6rq9fmh7?lang=pl",
    "/t/fr6rq9fmh7",
    "/t/fr6rq9fmh7/wall",
    "/t/new",
    "/learn/football",
    "/study/aeroplane?position=b,b/-/green",
    "/",
  ];
  for (const link of links) {
    for (const mark of ["", ",", ").", "!?", '"', "»", "”", "…", "。", "，快来", ">", "*", "_"]) {
      const { pathname, search } = new URL(`https://games.example${link}${mark}`);
      assert.equal(trimmedLink(pathname, search), link, link + mark);
    }
  }
  assert.equal(trimmedLink("/study/football", "?position=x&pitch=R.."), "/study/football?position=x&pitch=R..");
});

test("the code field finds a code or a link in what is pasted", () => {
  const host = "games.example:8080";
  const cases: [string, Pasted | undefined][] = [
    ["1234 5678", { code: "12345678" }],
    ["１２３４－５６７８", { code: "12345678" }],
    ["12 34 56", { code: "123456" }],
    ["[12:30, 1.2.2027] Ada: the code is 1234-5678, see you at 5!", { code: "12345678" }],
    [`Go to http://${host}, code 1234 5678.`, { code: "12345678" }],
    [`Play with me (http://${host}/m/fr6rq9fmh7?lang=pl).`, { path: "/m/fr6rq9fmh7", key: undefined, host }],
    [`来玩http://${host}/m/a12345678b。快点`, { path: "/m/a12345678b", key: undefined, host }],
    ["games.example/m/fr6rq9fmh7", { path: "/m/fr6rq9fmh7", key: undefined, host: undefined }],
    [`Mine: http://${host}/#key=${key}.`, { path: "/", key, host }],
    [`_http://${host}/m/fr6rq9fmh7#key=${key}_`, { path: "/m/fr6rq9fmh7", key, host }],
    [`Try http://${host}/puzzles/football/7!`, { path: "/puzzles/football/7", host }],
    ["games.example/t/a12345678b?lang=ru", { path: "/t/a12345678b", key: undefined, host: undefined }],
    ["hello", undefined],
  ];
  for (const [text, want] of cases) assert.deepEqual(readPasted(text), want, text);
});

test("a pasted link loses the path that the site is under", () => {
  const host = "school.example";
  const cases: [string, Pasted][] = [
    ["/games/learn/football", { path: "/learn/football", host }],
    ["/games/m/fr6rq9fmh7", { path: "/m/fr6rq9fmh7", key: undefined, host }],
    ["/games.", { path: "/", host }],
    ["/games/, code 1234 5678", { code: "12345678" }],
    ["/games2/pitch", { path: "/games2/pitch", host }],
  ];
  for (const [rest, want] of cases) assert.deepEqual(readPasted(`https://${host}${rest}`, "/games"), want);
});

test("whatever is pasted leads to a path of this site, to a code, or nowhere", () => {
  const lot = lotFrom(1);
  const marks = [..."/\\.:?#%@ \t。１a", "//", "%2", "\ud800", "/games"];
  for (let round = 0; round < 3000; round++) {
    const text = [
      ...["https://a.example/games/t/fr6rq9fmh7/wall?x=1", "https://a.example/games/learn", "1234-5678"][round % 3],
    ];
    for (let edits = lot(4); edits >= 0; edits--) text.splice(lot(text.length), lot(3), marks[lot(marks.length)]);
    const found = readPasted(text.join(""), round % 2 ? "/games" : "");
    if (found && "code" in found) assert.match(found.code, /^\d+$/);
    else if (found) assert.equal(new URL(found.path, "https://here.example").host, "here.example", text.join(""));
  }
});
