// The app's badge counts the matches in which others wait for this person.

import { recall, remember } from "./storage";

const awaited = (): string[] => recall("awaited", []);

export function setAwaited(ids: string[]): void {
  remember("awaited", ids);
  navigator.setAppBadge?.(ids.length).catch(() => {});
}

/** Keeps the count true while a match is played, which is when no list is followed. */
export function noteAwaited(id: string, waits: boolean): void {
  const ids = awaited();
  if (ids.includes(id) !== waits) setAwaited(waits ? [...ids, id] : ids.filter((other) => other !== id));
}
