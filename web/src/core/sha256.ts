// SHA-256 (FIPS 180-4) and HMAC (RFC 2104). Over plain HTTP, as on a home network, browsers offer neither.

const BLOCK = 64;

const primes: number[] = [];
for (let n = 2; primes.length < BLOCK; n++) {
  if (primes.every((prime) => n % prime !== 0)) primes.push(n);
}
const fractionBits = (root: number): number => ((root % 1) * 2 ** 32) | 0;
const roundConstants = primes.map((prime) => fractionBits(Math.cbrt(prime)));
const initialHash = primes.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));

const rotate = (word: number, bits: number): number => (word >>> bits) | (word << (32 - bits));

function padded(message: Uint8Array): DataView {
  const bytes = new Uint8Array(Math.ceil((message.length + 9) / BLOCK) * BLOCK);
  bytes.set([...message, 0x80]);
  const view = new DataView(bytes.buffer);
  view.setUint32(bytes.length - 4, message.length * 8);
  return view;
}

function compress(hash: number[], message: DataView, offset: number): number[] {
  const schedule: number[] = [];
  const back = (steps: number): number => schedule.at(-steps) ?? 0;
  let [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0] = hash;
  for (const [round, constant] of roundConstants.entries()) {
    const s0 = rotate(back(15), 7) ^ rotate(back(15), 18) ^ (back(15) >>> 3);
    const s1 = rotate(back(2), 17) ^ rotate(back(2), 19) ^ (back(2) >>> 10);
    schedule.push(round < 16 ? message.getInt32(offset + 4 * round) : (back(16) + s0 + back(7) + s1) | 0);
    const t1 = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) + constant + back(1);
    const t2 = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    [h, g, f, e, d, c, b, a] = [g, f, e, (d + t1) | 0, c, b, a, (t1 + t2) | 0];
  }
  return [a, b, c, d, e, f, g, h].map((word, i) => (word + (hash[i] ?? 0)) | 0);
}

export function sha256(message: Uint8Array): Uint8Array {
  const view = padded(message);
  let hash = initialHash;
  for (let offset = 0; offset < view.byteLength; offset += BLOCK) hash = compress(hash, view, offset);
  return Uint8Array.from(hash.flatMap((word) => [word >>> 24, word >>> 16, word >>> 8, word]));
}

export function hmac(key: Uint8Array, message: Uint8Array): Uint8Array {
  const block = new Uint8Array(BLOCK);
  block.set(key.length > BLOCK ? sha256(key) : key);
  const keyed = (pad: number, text: Uint8Array): Uint8Array =>
    sha256(Uint8Array.from([...block.map((byte) => byte ^ pad), ...text]));
  return keyed(0x5c, keyed(0x36, message));
}
