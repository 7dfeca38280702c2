// Puts the site on the device, and lets a new version take over between matches.

import { Refused } from "../api/refused";
import { hasServer, server } from "../api/server";
import { addressOf } from "../core/address";
import { importExtras } from "../pages/load-extras";
import { startEngine } from "./engine";

/** Every page but the front one shares this lock, so that no tab is reloaded at work. */
const BUSY = "playfield.busy";
/** The browser takes a moment to release the lock of the page that has just been left. */
const RELEASE_MS = 1000;
const RETRY_MS = 60_000;
const canInstall = Boolean(server.engine) && server.host !== "file" && "serviceWorker" in navigator;

export type Offline = "ready" | "fetching" | "failed" | "impossible";

let state: Offline = navigator.serviceWorker?.controller ? "ready" : "fetching";
const changes = new EventTarget();

/** Tells whether the site would open without a connection: now, and whenever that changes. */
export function watchOffline(show: (state: Offline) => void, signal?: AbortSignal): void {
  changes.addEventListener("change", () => show(state), { signal });
  show(state);
}

function setState(next: Offline): void {
  state = next;
  changes.dispatchEvent(new Event("change"));
}

/** The engine comes first, so that the service worker finds it in the browser's cache. */
async function install(): Promise<void> {
  await startEngine();
  // No service worker serves the page that installs it, so that page must hold all its scripts.
  await importExtras();
  if (!canInstall) return setState(server.host === "file" ? "ready" : "impossible");
  const address = `${hasServer ? addressOf("/") : ""}service-worker.js`;
  const registration = await navigator.serviceWorker.register(address);
  void navigator.serviceWorker.ready.then(() => setState("ready"));
  const { installing } = await registration.update().then(() => registration);
  installing?.addEventListener("statechange", () => installing.state === "redundant" && fail());
  if (!installing && !registration.waiting && !registration.active) fail();
}

let retry: ReturnType<typeof setTimeout> | undefined;

/** A version that is installed stays so when an update fails. */
function fail(error?: Error): void {
  if (state === "ready") return;
  if (error instanceof Refused || error?.name === "SecurityError" || error?.name === "NotSupportedError") {
    setState("impossible");
  } else {
    setState("failed");
    clearTimeout(retry);
    retry = setTimeout(tryToInstall, RETRY_MS);
  }
}

function tryToInstall(): void {
  install().catch(fail);
}

let atWork = false;
let outdated = false;

export function keepInstalled(): void {
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    // The browser may take its time over this. A page that is at work by then must not be reloaded.
    if (atWork) outdated = true;
    else location.reload();
  });
  addEventListener("online", tryToInstall);
  tryToInstall();
}

/** Keeps this version until the signal aborts. */
export function postponeUpdate(signal: AbortSignal): void {
  atWork = true;
  if (!canInstall) return;
  const left = new Promise((resolve) => signal.addEventListener("abort", resolve));
  navigator.locks.request(BUSY, { mode: "shared" }, () => left).catch(() => {});
}

/** Lets a version that is waiting take over, unless another tab is at work. */
export async function allowUpdate(signal: AbortSignal): Promise<void> {
  atWork = false;
  if (outdated) return location.reload();
  if (!server.engine) return;
  const waiting = canInstall && (await navigator.serviceWorker.getRegistration().catch(() => {}))?.waiting;
  if (!waiting) return tryToInstall();
  await navigator.locks.request(BUSY, { signal: AbortSignal.timeout(RELEASE_MS) }, () => {
    if (!signal.aborted) waiting.postMessage("take-over");
  });
}
