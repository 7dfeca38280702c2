/** Keeps the screen on until the signal aborts. Browsers allow that only over HTTPS or on localhost. */
export function keepAwake(signal: AbortSignal): void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  // A page loses its lock whenever it is hidden.
  const request = (): void => {
    if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
  };
  document.addEventListener("visibilitychange", request, { signal });
  signal.addEventListener("abort", () => lock?.then((held) => held?.release()));
  request();
}
