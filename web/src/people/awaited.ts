// How many matches wait for each of the device's profiles. Only the current one's list has a socket.

import { loadAwaited } from "../api/household";
import { hasServer } from "../api/server";
import { announce } from "./changes";
import { allProfiles } from "./profiles";

const POLL_MS = 10_000;

let waiting: { profile: string; matches?: string[] }[] = [];

export const awaitedCount = (token: string): number =>
  new Set(waiting.flatMap(({ profile, matches = [] }) => (profile === token ? matches : []))).size;

/** Keeps the counts true while the page is in sight. Without a connection they stay as they were. */
export function followAwaited(signal: AbortSignal): void {
  const poll = async (): Promise<void> => {
    if (!hasServer || document.hidden || !allProfiles().some(({ name }) => name)) return;
    const answers = await loadAwaited().catch(() => undefined);
    if (!answers || signal.aborted) return;
    waiting = answers;
    announce(answers.some(({ deleted }) => deleted) ? "deleted" : "awaited");
  };
  const timer = setInterval(poll, POLL_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", poll, { signal });
  addEventListener("online", poll, { signal });
  void poll();
}
