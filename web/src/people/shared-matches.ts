// Matches in which this tab takes turns between profiles that each hold a seat.

import { recallInTab, rememberInTab } from "../core/storage";

const sharedMatches = (): string[] => recallInTab("shared", []);

export const isShared = (id: string): boolean => sharedMatches().includes(id);

/** From now on, this tab turns to whichever of its profiles the match waits for. */
export function shareDevice(id: string): void {
  rememberInTab("shared", [...new Set([...sharedMatches(), id])]);
}
