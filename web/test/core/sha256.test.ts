import assert from "node:assert/strict";
import { createHash, createHmac } from "node:crypto";
import { test } from "node:test";
import { hex } from "../../src/core/random";
import { hmac, sha256 } from "../../src/core/sha256";

const bytes = (length: number): Uint8Array => Uint8Array.from({ length }, (_, i) => i * 37 + length);

test("a hash equals Node's for every length up to three blocks", () => {
  for (let length = 0; length <= 192; length++) {
    const message = bytes(length);
    assert.equal(hex(sha256(message)), createHash("sha256").update(message).digest("hex"), `${length} bytes`);
  }
});

test("an HMAC equals Node's for keys shorter and longer than a block", () => {
  for (const length of [0, 1, 32, 63, 64, 65, 131]) {
    const [key, message] = [bytes(length), bytes(20)];
    assert.equal(hex(hmac(key, message)), createHmac("sha256", key).update(message).digest("hex"), `${length} bytes`);
  }
});
