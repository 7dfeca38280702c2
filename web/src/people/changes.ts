/**
 * `switched`: another profile is the current one. `roster`: the device has other profiles or tokens.
 * `edited`: this tab has changed a profile's items. `arrived`: another device has.
 */
export type ProfileChange = "switched" | "roster" | "edited" | "arrived";

const listeners = new Set<(change: ProfileChange) => void>();

export function onProfileChange(listener: (change: ProfileChange) => void, signal?: AbortSignal): void {
  listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener));
}

export function announce(change: ProfileChange): void {
  for (const listener of [...listeners]) listener(change);
}
