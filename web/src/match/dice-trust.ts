import type { Feed } from "../api/feed";
import type { Dice, Match, MatchEvent } from "../api/types";
import { hex, randomText } from "../core/random";
import { hmac, sha256 } from "../core/sha256";
import { recall, remember } from "../core/storage";
import { FACES } from "../games/die";

/** Bytes from here up are skipped, or the low faces would come too often. */
const FAIR_BYTES = 252;

/** What this device saw before the end, and so need not take the server's word for. */
interface Memory {
  hash?: string;
  seed?: string;
  /** The server has acknowledged the seed. */
  added?: boolean;
}

const memoryOf = (match: Match): Memory => recall(`dice.${match.id}`, {});
const note = (match: Match, facts: Memory): boolean => remember(`dice.${match.id}`, { ...memoryOf(match), ...facts });

/** Returns this device's seed. It is drawn only once the hash is known, so the server cannot choose a secret to suit it. */
export function seedFor(match: Match): string | undefined {
  if (!match.dice || match.started) return undefined;
  const seed = memoryOf(match).seed ?? randomText();
  note(match, { seed });
  return seed;
}

const seeding = new WeakSet<Feed>();

/** Remembers the hash, and adds this device's randomness before the first roll. Returns the sending, if it begins one. */
export function contributeSeed(feed: Feed): Promise<void> | undefined {
  const { match } = feed;
  if (!match.dice || match.result) return undefined;
  const memory = memoryOf(match);
  if (!memory.hash) note(match, { hash: match.dice.hash });
  if (!memory.added && match.dice.seeds.includes(memory.seed ?? "")) note(match, { added: true });
  if (match.started || match.you.length === 0 || seeding.has(feed)) return undefined;
  if (match.dice.seeds.includes(memory.seed ?? "")) return undefined;
  seeding.add(feed);
  // It is refused if a roll, or this player's other device, came first. The report then says that none was added.
  return feed.act({ action: "seed", seed: seedFor(match) }).catch(() => {});
}

export interface Audit {
  /** The secret has the hash that was published. */
  secretFits: boolean;
  rollsFit: boolean;
  /** Undefined if this device did not see the match before its end. */
  sameHash?: boolean;
  /** Undefined if this device added none. */
  seedKept?: boolean;
}

const bytes = (text: string): Uint8Array => new TextEncoder().encode(text);

function rollNumber(secret: string, seeds: string[], n: number): number {
  for (let round = 0; ; round++) {
    const fair = hmac(bytes(secret), bytes(`${seeds.join(",")}:${n}:${round}`)).find((byte) => byte < FAIR_BYTES);
    if (fair !== undefined) return (fair % FACES.length) + 1;
  }
}

export function audit(match: Match, { hash, seeds, secret = "" }: Dice, rolls: MatchEvent[]): Audit {
  const memory = memoryOf(match);
  const kept = seeds.includes(memory.seed ?? "");
  return {
    secretFits: hex(sha256(bytes(secret))) === hash,
    rollsFit: rolls.every((event, i) => event.roll === rollNumber(secret, seeds, i + 1)),
    sameHash: memory.hash === undefined ? undefined : memory.hash === hash,
    seedKept: kept || memory.added ? kept : undefined,
  };
}
