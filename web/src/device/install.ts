// Puts the site on the device, and lets a new version take over between matches.

import { server } from "../api/server";
import { startEngine } from "./engine";

/** Every page but the front one shares this lock, so that no tab is reloaded at work. */
const BUSY = "playfield.busy";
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

export function keepInstalled(): void {
  if (canInstall) navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  addEventListener("online", tryToInstall);
  tryToInstall();
}

let busy: Promise<unknown> = Promise.resolve();

/** Keeps this version until the signal aborts. */
export function postponeUpdate(signal: AbortSignal): void {
  if (!canInstall) return;
  const left = new Promise((resolve) => signal.addEventListener("abort", resolve));
  busy = navigator.locks.request(BUSY, { mode: "shared" }, () => left).catch(() => {});
}

/** Lets a version that is waiting take over, unless another tab is at work. */
export async function allowUpdate(signal: AbortSignal): Promise<void> {
  if (!server.engine) return;
  tryToInstall();
  if (!canInstall) return;
  await busy;
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) return;
  await navigator.locks.request(BUSY, { ifAvailable: true }, (free) => {
    if (free && !signal.aborted) waiting.postMessage("take-over");
  });
}
