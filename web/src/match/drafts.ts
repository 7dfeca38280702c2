// The half-made turn outlasts a reload. Only the device's latest one is kept.

import { recall, remember } from "../core/storage";

interface Kept {
  match: string;
  /** The seq of the event that the turn follows. */
  seq: number;
  draft?: string;
}

export function keptDraft(match: string, seq: number): string | undefined {
  const kept = recall<Partial<Kept>>("draft", {});
  return kept.match === match && kept.seq === seq && typeof kept.draft === "string" ? kept.draft : undefined;
}

export function keepDraft(match: string, seq: number, draft: string | undefined): void {
  if (draft !== keptDraft(match, seq)) remember("draft", { match, seq, draft } satisfies Kept);
}
