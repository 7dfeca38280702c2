// Profiles with their matches, progress and pitches as one file. Its form is promised, and docs/players/profiles.md describes it.

import { matchPath } from "../api/backend";
import { request } from "../api/client";
import { loadOwnRatings } from "../api/ratings";
import { Refused, refusedWith } from "../api/refused";
import { hasServer, server } from "../api/server";
import { serverBackend } from "../api/server-backend";
import type { Item, OwnRatings, Transfer } from "../api/wire.gen";
import { textOf } from "../core/files";
import { randomText } from "../core/random";
import { itemsOf, putItems } from "../people/items";
import { isItem } from "../people/merge";
import { allProfiles, appearanceIn, currentProfile, MAX_PROFILES, profileOf } from "../people/profiles";
import { addToRoster, isToken, roster, setAdopted, setCurrent, tokensOf } from "../people/roster";
import { fetchProfile, syncProfiles } from "../people/sync";
import { ownPitches, savePitch } from "../pitch-editor/shelf";
import { type OwnPitch, pitchesIn, sameDrawing } from "../pitch-editor/versions";
import { type Done, progressItem } from "../study/progress";
import { isDurable } from "./database";
import { callEngine } from "./engine";
import { type Heirs, passSeatsOn, playerOf, withHeirs } from "./keepers";
import { rowsOnDevice } from "./lists";
import { allRows, annotate, findRow, ownerOf, readLog } from "./store";
import { forgetRemoval, sync } from "./sync";

const FORMAT = 2;
/** A match takes about 100 kB. */
const MAX_BYTES = 500 << 20;

interface SavedProfile {
  /** These reach the matches that are on the server. */
  tokens: string[];
  items: Item[];
  matches: Transfer[];
  /** In an export, the records of the matches that are only on the server, by id. */
  records?: Record<string, string>;
  /** In an export. They are not read back, since only a server can vouch for them. */
  ratings?: OwnRatings["games"];
  /** Format 1 has these two in place of items. */
  pitches?: OwnPitch[];
  progress?: Record<string, Record<string, Done | undefined> | null>;
}

const fileOf = (profiles: SavedProfile[]): string => JSON.stringify({ playfield_backup: FORMAT, profiles });

async function saved(token: string, rows: { id: string }[]): Promise<SavedProfile> {
  const logs = await Promise.all(rows.map(({ id }) => readLog({ id, after: 0 })));
  return {
    tokens: hasServer || profileOf(token).name ? (tokensOf(token) ?? []) : [],
    // With any other item, the whole file would be refused.
    items: itemsOf(token).filter(isItem),
    matches: logs.map(({ id, format, secret, events }) => ({ id, format, secret, events })),
  };
}

/** Saves all that this device has, and needs no connection. */
export async function writeBackup(): Promise<string> {
  const rows = await allRows();
  return fileOf(
    await Promise.all(
      roster().map(([token]) =>
        saved(
          token,
          rows.filter((row) => ownerOf(row) === token),
        ),
      ),
    ),
  );
}

/** Saves one profile, with what the server has of it. `whole` is false if that could not all be had. */
export async function exportProfile(token: string): Promise<{ text: string; whole: boolean }> {
  const [rows, records] = [await rowsOnDevice(token), {} as Record<string, string>];
  let ratings: SavedProfile["ratings"];
  const fetchAll = async (): Promise<void> => {
    await syncProfiles([token]);
    ratings = (await loadOwnRatings(token)).games;
    const lists = await Promise.all(
      (tokensOf(token) ?? []).map((each) => request<string[]>("GET", "/site/profile/matches", each)),
    );
    for (const id of new Set(lists.flat()))
      if (!rows.some((row) => row.id === id)) records[id] = await serverBackend.text(`${matchPath(id)}/record`);
  };
  const whole =
    !hasServer ||
    (await fetchAll().then(
      () => true,
      () => false,
    ));
  return { text: fileOf([{ ...(await saved(token, rows)), records, ratings }]), whole };
}

const refusal = (code: string): Refused => new Refused({ code, detail: code });

function isPitch(pitch: Partial<OwnPitch> | null): boolean {
  return [pitch?.id, pitch?.name, pitch?.sketch].every((text) => typeof text === "string");
}

function isSound(profile: SavedProfile | null): boolean {
  if (!profile) return false;
  const { tokens, items, matches, pitches = [] } = profile;
  return [tokens, items, matches, pitches].every(Array.isArray) && items.every(isItem) && pitches.every(isPitch);
}

function parse(text: string): SavedProfile[] {
  let backup: (SavedProfile & { playfield_backup?: number; profiles?: SavedProfile[] }) | null;
  try {
    backup = JSON.parse(text);
  } catch {
    throw refusal(text.includes('"playfield_backup"') ? "backup-damaged" : "not-a-backup");
  }
  if (typeof backup?.playfield_backup !== "number") throw refusal("not-a-backup");
  if (backup.playfield_backup > FORMAT) throw refusal("backup-newer");
  const profiles =
    backup.playfield_backup > 1 ? backup.profiles : backup.pitches && backup.progress && [{ ...backup, items: [] }];
  if (!Array.isArray(profiles) || !profiles.every(isSound)) throw refusal("backup-damaged");
  return profiles;
}

export interface Restored {
  matches: number;
  pitches: number;
  /** Why each of the other matches was left out. */
  failures: unknown[];
}

/** Adds a file's contents to what the device has, and replaces nothing. */
export async function readBackup(file: Blob): Promise<Restored> {
  if (file.size > MAX_BYTES) throw refusal("not-a-backup");
  const profiles = parse(await textOf(file));
  const restored: Restored = { matches: 0, pitches: 0, failures: [] };
  const [heirs, owned]: [Heirs, [Transfer, string][]] = [new Map(), []];
  for (const profile of profiles) {
    const [earlier, token] = [profile.tokens.find(isToken), await placeFor(profile, profiles.length === 1)];
    if (earlier && earlier !== token) heirs.set(playerOf(earlier), playerOf(token));
    restored.pitches += restoreItems(profile, token);
    if (profile === profiles[0]) setCurrent(token);
    for (const match of profile.matches) owned.push([match, token]);
  }
  // One profile's match may have a seat of a later one's, so all are placed first.
  if (server.engine && (await isDurable())) await passSeatsOn(heirs);
  for (const [match, token] of owned)
    await restoreMatch(match, token, heirs).then(
      () => restored.matches++,
      (error) => restored.failures.push(error),
    );
  void sync();
  if (hasServer) syncProfiles().catch(() => {});
  return restored;
}

/** A deleted profile's tokens are of no use, so its file begins a new one. */
async function usable(tokens: string[]): Promise<string[]> {
  const isDeleted = (token: string): Promise<boolean> =>
    fetchProfile(token).then(
      () => false,
      (error) => refusedWith(error, "profile-deleted"),
    );
  const deleted = await Promise.all(tokens.map((token) => hasServer && isDeleted(token)));
  return tokens.filter((_, i) => !deleted[i]);
}

/**
 * Returns the own token of the profile that is to take a saved one. Somebody with a name is one more person here.
 * What has no name goes to a profile that is here, which only adopts its tokens, since nobody was asked.
 */
async function placeFor({ tokens, items }: SavedProfile, alone: boolean): Promise<string> {
  const all = tokens.filter(isToken);
  const [own] = all;
  if (own && tokensOf(own)) return own;
  const live = await usable(all);
  const here = allProfiles().find(({ name }) => !name) ?? (alone ? currentProfile() : undefined);
  if (here && !appearanceIn(items).name) {
    if (hasServer)
      setAdopted(here.token, [...(tokensOf(here.token)?.slice(1) ?? []), ...live.filter((token) => !tokensOf(token))]);
    return here.token;
  }
  if (roster().length >= MAX_PROFILES) throw refusal("too-many-profiles");
  const token = own && live.includes(own) ? own : randomText();
  addToRoster([token, ...live.filter((other) => other !== token)]);
  return token;
}

/** Returns the number of pitches. One that has been edited or deleted since comes back beside the others. */
function restoreItems({ items, pitches = pitchesIn(items, ""), progress = {} }: SavedProfile, token: string): number {
  const before = ownPitches(token);
  const done = Object.entries(progress).flatMap(([course, results]) =>
    Object.entries(results ?? {}).flatMap(([id, done]) =>
      done === "solved" || done === "helped" ? progressItem(course, id, done) : [],
    ),
  );
  putItems([...items, ...done], token);
  for (const { name, sketch, sound, id } of [...before, ...pitches].toReversed()) {
    const own = ownPitches(token);
    const pitch = {
      id: own.some((other) => other.id === id) || id.includes("/") ? randomText() : id,
      name,
      sketch,
      sound: sound === true,
    };
    if (!own.some((other) => sameDrawing(other, pitch))) savePitch(pitch, token);
  }
  return pitches.length;
}

async function restoreMatch(match: Transfer, owner: string, heirs: Heirs): Promise<void> {
  const known = typeof match?.id === "string" && (await findRow(match.id));
  // The engine says what is wrong with a damaged log.
  const readable = Array.isArray(match?.events) && match.events.every(Boolean);
  await callEngine("POST /device/matches", readable ? { ...match, events: withHeirs(match.events, heirs) } : match);
  forgetRemoval(match.id);
  if (!known) await annotate(match.id, { owner });
  // It may have moved to the server since the file was saved.
  if (hasServer && !(await findRow(match.id))?.onServer) await annotate(match.id, { onServer: "maybe" });
}
