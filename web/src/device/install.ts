// Puts the site on the device, and lets a new version take over between matches.

import { server } from "../api/server";
import { startEngine } from "./engine";

/** Every page but the front one shares this lock, so that no tab is reloaded at work. */
const BUSY = "playfield.busy";
/** The browser takes a moment to release the lock of the page that has just been left. */
const RELEASE_MS = 1000;
const canInstall = Boolean(server.engine) && server.host !== "file" && "serviceWorker" in navigator;

export type Offline = "ready" | "fetching" | "impossible";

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
  if (!canInstall) return setState(server.host === "file" ? "ready" : "impossible");
  const address = `${server.host === "server" ? "/" : ""}service-worker.js`;
  const registration = await navigator.serviceWorker.register(address).catch((error) => {
    if (error.name === "SecurityError" || error.name === "NotSupportedError") setState("impossible");
    throw error;
  });
  void navigator.serviceWorker.ready.then(() => setState("ready"));
  await registration.update();
}

/** A failed download is tried again on the next visit to the front page, or when the device comes online. */
function tryToInstall(): void {
  install().catch((error) => error.problem && setState("impossible"));
}

let atWork = false;
let outdated = false;

export function keepInstalled(): void {
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    // The browser may take its time over this. A page that is at work by then has all its files in memory.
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
