import type { Match, MatchEvent } from "./types";

export interface Patch {
  events: MatchEvent[];
  /** The fields that differ once the events are applied. Null removes one. */
  changes?: { [Field in keyof Match]?: Match[Field] | null };
}

/** Returns the match after a patch. It only copies fields, and so needs no rules. */
export function applyPatch(match: Match, { events, changes }: Patch): Match {
  const fields: Record<string, unknown> = { ...match };
  for (const { seq, at, position, turn, needs, score, tally } of events) {
    Object.assign(fields, { seq, updated: at }, position && { position, turn, needs, score, tally });
  }
  const kept = Object.entries({ ...fields, ...changes }).filter(([, value]) => value !== null && value !== undefined);
  return Object.fromEntries(kept) as unknown as Match;
}
