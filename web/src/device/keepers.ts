// A match on the device belongs to the profile that made it, and to those who were given seats.

import type { TransferEvent } from "../api/wire.gen";
import { hex } from "../core/random";
import { sha256 } from "../core/sha256";
import { roster } from "../people/roster";
import { type MatchRow, transact } from "./database";
import { annotate, ownerOf } from "./store";

const PLAYER_BYTES = 16;
const players = new Map<string, string>();

/** What a log knows of a token, as identity.Hash gives it. */
export function playerOf(token: string): string {
  const player = players.get(token) ?? hex(sha256(new TextEncoder().encode(token)).slice(0, PLAYER_BYTES));
  players.set(token, player);
  return player;
}

const stillWith = ({ leftBy }: MatchRow): string[] => roster().flatMap(([own]) => (leftBy?.includes(own) ? [] : own));

/** The own tokens of the profiles that have a match. */
export const keepersOf = (row: MatchRow): string[] =>
  stillWith(row).filter((token) => token === ownerOf(row) || (row.seated ?? row.outcome).includes(playerOf(token)));

/** The tokens that prove to the server whom a log's seats were given to. */
export const seatedIn = (row: MatchRow, events: TransferEvent[]): string[] =>
  stillWith(row).filter((token) => events.some(({ player }) => player === playerOf(token)));

export function leaveToOthers(row: MatchRow, token: string): Promise<void> {
  const others = keepersOf(row).filter((other) => other !== token);
  const owner = others.includes(ownerOf(row)) ? ownerOf(row) : others[0];
  return annotate(row.id, { owner, leftBy: [...(row.leftBy ?? []), token] });
}

/** From the player of a profile's earlier token to that of its present one. */
export type Heirs = Map<string, string>;

export const withHeirs = (events: TransferEvent[], heirs: Heirs): TransferEvent[] =>
  events.map((event) => ({ ...event, player: heirs.get(event.player) ?? event.player }));

/** Passes on the seats in the matches that are here already, which another profile has kept. */
export async function passSeatsOn(heirs: Heirs): Promise<void> {
  if (heirs.size === 0) return;
  await transact("readwrite", async (tables) => {
    for (const row of await tables.matches()) {
      const outcome = [...heirs].reduce((text, [from, to]) => text.replaceAll(from, to), row.outcome);
      if (outcome && outcome === row.outcome) continue;
      const events = await tables.events(row.id, 0);
      if (!events.some(({ player }) => heirs.has(player))) continue;
      tables.remove(row.id);
      tables.put({ ...row, outcome });
      for (const [i, event] of withHeirs(events, heirs).entries()) tables.addEvent(row.id, i + 1, event);
    }
  });
}
