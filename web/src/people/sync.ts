// Keeps each profile's items the same here and on the server. All of it may be repeated.

import { request, wordsFor } from "../api/client";
import { Refused, refusedWith } from "../api/refused";
import { hasServer } from "../api/server";
import type { Item, StoredProfile } from "../api/wire.gen";
import { remember } from "../core/storage";
import { t } from "../core/text";
import { toast } from "../core/toasts";
import { announce } from "./changes";
import { renewCookie } from "./cookie";
import { itemsKey, itemsOf } from "./items";
import { bytesIn, isItem, latest, newsAmong } from "./merge";
import { labelOf, onProfileChange, profileOf } from "./profiles";
import { mergeOnDevice, removeFromDevice } from "./removal";
import { currentTokens, roster, setAdopted, tokensOf } from "./roster";

const AFTER_EDIT_MS = 1000;
const RETRY_MS = 30_000;
/** The server takes a body of 64 kB. */
const BATCH_BYTES = 40_000;

export const fetchProfile = (token: string): Promise<StoredProfile> => request("GET", "/site/profile", token);

/** The server's name for each profile's person, as of its last sync. */
const persons = new Map<string, string>();

/** The own token of the profile here that is this person. */
export const profileThatIs = (person: string): string | undefined =>
  roster().find(([own]) => persons.get(own) === person)?.[0];

async function upload(token: string, items: Item[]): Promise<void> {
  let bytes = 0;
  const batch = items.filter((item) => {
    bytes += bytesIn(JSON.stringify(item));
    return item === items[0] || bytes <= BATCH_BYTES;
  });
  if (batch.length === 0) return;
  await request("POST", "/site/profile", token, batch);
  await upload(token, items.slice(batch.length));
}

async function exchangeItems(token: string, { person, items }: StoredProfile): Promise<void> {
  if (!tokensOf(token)) return;
  persons.set(token, person);
  const own = itemsOf(token);
  // Of two equal revisions the server's stays, so that all devices agree.
  remember(itemsKey(token), latest(items, own));
  if (newsAmong(items, own).length > 0) announce("arrived");
  // Deletions go first, since they may make room.
  const news = newsAmong(own, items).filter(isItem);
  await upload(
    token,
    news.filter(({ body }) => !body),
  );
  await upload(
    token,
    news.filter(({ body }) => body),
  );
}

/** Drops an adopted token whose profile is deleted, which would fail every list, or whose person another token has, which would double it. */
async function checkAdopted(token: string, person: string): Promise<void> {
  const adopted = (): string[] => tokensOf(token)?.slice(1) ?? [];
  const seen = new Set([person]);
  for (const each of adopted()) {
    const profile = await fetchProfile(each).catch((error) => {
      if (!refusedWith(error, "profile-deleted")) throw error;
    });
    if (profile && !seen.has(profile.person)) seen.add(profile.person);
    else
      setAdopted(
        token,
        adopted().filter((other) => other !== each),
      );
  }
}

const toldFull = new Set<string>();

async function syncOne(token: string): Promise<void> {
  try {
    const stored = await fetchProfile(token);
    await checkAdopted(token, stored.person);
    await exchangeItems(token, stored);
  } catch (error) {
    if (!(error instanceof Refused) || !tokensOf(token)) throw error;
    if (error.problem.code === "profile-deleted") {
      const name = labelOf(profileOf(token));
      // A deletion that broke off has left matches, which a repeat takes away.
      request("DELETE", "/site/profile", token).catch(() => {});
      await removeFromDevice(token);
      return toast(t("profile.deletedElsewhere", { name }));
    }
    if (error.problem.code !== "profile-full") throw error;
    if (!toldFull.has(token)) toast(wordsFor(error));
    toldFull.add(token);
  }
}

/** A link made elsewhere may have joined two of this device's profiles. */
async function mergeTwins(): Promise<void> {
  for (const [token] of roster()) {
    const first = profileThatIs(persons.get(token) ?? "");
    if (first && first !== token) await mergeOnDevice(token, first);
  }
}

let syncing: Promise<unknown> = Promise.resolve();

/** Syncs all profiles, or some. One that fails holds up no other. */
export function syncProfiles(only?: string[]): Promise<void> {
  const synced = syncing.then(async () => {
    const results = await Promise.allSettled((only ?? roster().map(([own]) => own)).filter(tokensOf).map(syncOne));
    await mergeTwins();
    for (const result of results) if (result.status === "rejected") throw result.reason;
  });
  syncing = synced.catch(() => {});
  return synced;
}

export function keepProfilesSynced(): void {
  if (!hasServer) return;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const later = (delay: number): void => {
    clearTimeout(timer);
    timer = setTimeout(syncAll, delay);
  };
  const orRetry = (work: Promise<unknown>): void => void work.catch(() => later(RETRY_MS));
  const syncAll = (): void => orRetry(Promise.all([renewCookie(), syncProfiles()]));
  let editing: ReturnType<typeof setTimeout> | undefined;
  const edited = new Set<string>();
  const syncEdited = (): void => {
    clearTimeout(editing);
    orRetry(syncProfiles([...edited]));
    edited.clear();
  };
  onProfileChange((change) => {
    if (change === "deleted") return later(AFTER_EDIT_MS);
    if (change === "arrived" || change === "awaited") return;
    if (change !== "edited") orRetry(renewCookie());
    edited.add(currentTokens()[0]);
    clearTimeout(editing);
    editing = setTimeout(syncEdited, AFTER_EDIT_MS);
  });
  addEventListener("online", syncAll);
  document.addEventListener("visibilitychange", () => (document.hidden ? syncEdited() : syncAll()));
  syncAll();
}
