// Makes the server's subscriptions of this device those that its profiles wish for. All of it may be repeated.

import { request } from "../api/client";
import type { Subscription } from "../api/wire.gen";
import { addressOf } from "../core/address";
import { languageCode } from "../pages/language";
import { labelOf, profileOf } from "../people/profiles";
import { roster } from "../people/roster";
import { SCOPE, tagOf, wishingTokens } from "./wishes";

const bytesOf = (base64url: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));

async function activeWorker(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register(addressOf("/notice-worker.js"), { scope: SCOPE });
  const worker = registration.installing ?? registration.waiting;
  if (registration.active || !worker) return registration;
  return new Promise((resolve) =>
    worker.addEventListener(
      "statechange",
      () => (registration.active || worker.state === "redundant") && resolve(registration),
    ),
  );
}

async function browsersSubscription(): Promise<PushSubscription> {
  const { pushManager } = await activeWorker();
  const key = bytesOf(await request<string>("GET", "/site/notices/key", ""));
  const old = await pushManager.getSubscription();
  // A site that has begun anew has another key.
  if (old && String(new Uint8Array(old.options.applicationServerKey ?? new ArrayBuffer(0))) === String(key)) return old;
  await old?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

/** Either step is enough, so it works without the server too: the push service then tells it. */
async function endAll(): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration(SCOPE);
  const subscription = await registration?.pushManager.getSubscription();
  if (!subscription) return;
  const { endpoint } = subscription;
  await Promise.any([request("POST", "/site/notices/off", "", { endpoint }), subscription.unsubscribe()]);
}

async function renew(): Promise<void> {
  const tokens = wishingTokens();
  if (tokens.length === 0) return endAll();
  const { endpoint = "", keys: { p256dh = "", auth = "" } = {} } = (await browsersSubscription()).toJSON();
  await request("POST", "/site/notices/off", "", { endpoint, except: tokens.map(tagOf) });
  const subscribe = (token: string): Promise<void> => {
    const name = roster().length > 1 ? profileOf(token).name || labelOf({ name: "" }) : "";
    const wanted: Subscription = { endpoint, p256dh, auth, profile: tagOf(token), name, language: languageCode() };
    return request("POST", "/site/notices/on", token, wanted);
  };
  await Promise.all(tokens.map(subscribe));
}

/** One tab at a time, so that an earlier wish cannot overtake a later one. */
export async function renewSubscriptions(): Promise<void> {
  await navigator.locks.request("playfield.notices", renew);
}
