// Which of this device's profiles want notices, and what the browser allows.

import { hasServer } from "../api/server";
import { addressOf } from "../core/address";
import { sha256 } from "../core/sha256";
import { recall, remember } from "../core/storage";
import { roster } from "../people/roster";

/** No page lies under this path, so the notices' worker serves none. */
export const SCOPE = addressOf("/notices/");

/** Names a profile in a notice and in an address, where its token must not be. */
export function tagOf(token: string): string {
  const hash = sha256(new TextEncoder().encode(`notices ${token}`));
  return Array.from(hash.slice(0, 8), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** By tag. False is a profile that has said no, and is not asked again. */
const wishes = (): Record<string, boolean> => recall("notices", {});

export const wishOf = (token: string): boolean | undefined => wishes()[tagOf(token)];

export function setWish(token: string, wanted: boolean): void {
  remember("notices", { ...wishes(), [tagOf(token)]: wanted });
}

export const wishingTokens = (): string[] =>
  roster()
    .map(([token]) => token)
    .filter(wishOf);

/** Whether the server may have a subscription of this device's. */
export const everWished = (): boolean => Object.values(wishes()).includes(true);

export type Obstacle = "insecure" | "homeScreen" | "unsupported" | "denied";

/** Why this browser can show no notices, if it cannot. */
export function obstacle(): Obstacle | undefined {
  if (!isSecureContext) return "insecure";
  if (!hasServer || !("PushManager" in window && "Notification" in window && "serviceWorker" in navigator)) {
    // Safari on a Mac has this field too, and no touch.
    const inSafarisTab = "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;
    return hasServer && inSafarisTab ? "homeScreen" : "unsupported";
  }
  return Notification.permission === "denied" ? "denied" : undefined;
}

export const isOn = (token: string): boolean =>
  wishOf(token) === true && !obstacle() && Notification.permission === "granted";
