/**
 * `switched`: another profile is the current one. `roster`: the device has other profiles or tokens.
 * `edited`: this tab has changed a profile's items. `arrived`: another device has.
 * `awaited`: the matches that wait for the profiles were counted. `deleted`: the server has called a token deleted.
 */
export type ProfileChange = "switched" | "roster" | "edited" | "arrived" | "awaited" | "deleted";

const listeners = new Set<(change: ProfileChange) => void>();

export function onProfileChange(listener: (change: ProfileChange) => void, signal?: AbortSignal): void {
  listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener));
}

export function announce(change: ProfileChange): void {
  for (const listener of [...listeners]) listener(change);
}
