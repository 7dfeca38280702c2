// A device's matches, progress and pitches as one file. Its form is promised, and docs/offline.md describes it.

import { adoptToken, isNewToken, tokens } from "../api/keys";
import { Refused } from "../api/refused";
import { hasServer } from "../api/server";
import type { Transfer } from "../api/wire.gen";
import { textOf } from "../core/files";
import { randomText } from "../core/random";
import { games } from "../games/index";
import { type OwnPitch, ownPitches, savePitch } from "../pitch-editor/shelf";
import { COURSES, type Done, noteProgress, progressIn } from "../study/progress";
import { callEngine } from "./engine";
import { allRows, annotate, findRow, readLog } from "./store";
import { forgetRemoval, sync } from "./sync";

const FORMAT = 1;
/** A match takes about 100 kB. */
const MAX_BYTES = 500 << 20;

interface Backup {
  playfield_backup: number;
  matches: Transfer[];
  pitches: OwnPitch[];
  /** By course and game, as in `lessons.football`. */
  progress: Record<string, Record<string, Done | undefined>>;
  /** These reach the matches that are on the server. */
  tokens: string[];
}

const courses = COURSES.flatMap((course) => Object.values(games).map(({ name }) => [course, name] as const));

export async function writeBackup(): Promise<string> {
  const logs = await Promise.all((await allRows()).map(({ id }) => readLog({ id, after: 0 })));
  return JSON.stringify({
    playfield_backup: FORMAT,
    matches: logs.map(({ id, format, secret, events }) => ({ id, format, secret, events })),
    pitches: ownPitches(),
    progress: Object.fromEntries(courses.map((course) => [course.join("."), progressIn(...course)])),
    tokens: hasServer ? tokens() : [],
  } satisfies Backup);
}

const refusal = (code: string): Refused => new Refused({ code, detail: code });

function isPitch(pitch: Partial<OwnPitch> | null): boolean {
  return [pitch?.id, pitch?.name, pitch?.sketch].every((text) => typeof text === "string");
}

function parse(text: string): Backup {
  let backup: Backup | null;
  try {
    backup = JSON.parse(text);
  } catch {
    throw refusal(text.includes('"playfield_backup"') ? "backup-damaged" : "not-a-backup");
  }
  if (typeof backup?.playfield_backup !== "number") throw refusal("not-a-backup");
  if (backup.playfield_backup > FORMAT) throw refusal("backup-newer");
  const { matches, pitches, tokens, progress } = backup;
  if (![matches, pitches, tokens].every(Array.isArray) || !pitches.every(isPitch) || !progress)
    throw refusal("backup-damaged");
  return backup;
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
  const backup = parse(await textOf(file));
  for (const pitch of backup.pitches.toReversed()) restorePitch(pitch);
  for (const course of courses) {
    for (const [id, done] of Object.entries(backup.progress[course.join(".")] ?? {}))
      if (done === "solved" || done === "helped") noteProgress(...course, id, done);
  }
  for (const token of backup.tokens) if (hasServer && isNewToken(token)) adoptToken(token);
  const failures: unknown[] = [];
  for (const match of backup.matches) await restoreMatch(match).catch((error) => failures.push(error));
  void sync();
  return { matches: backup.matches.length - failures.length, pitches: backup.pitches.length, failures };
}

/** A pitch that has been edited since is kept beside the file's. */
function restorePitch({ id, name, sketch, sound }: OwnPitch): void {
  const own = ownPitches();
  if (own.some((pitch) => pitch.name === name && pitch.sketch === sketch)) return;
  savePitch({ id: own.some((pitch) => pitch.id === id) ? randomText() : id, name, sketch, sound: sound === true });
}

async function restoreMatch(match: Transfer): Promise<void> {
  await callEngine("POST /device/matches", match);
  forgetRemoval(match.id);
  // It may have moved to the server since the file was saved.
  if (hasServer && !(await findRow(match.id))?.onServer) await annotate(match.id, { onServer: "maybe" });
}
