import { server } from "../../api/server";
import { openSpot } from "../../api/study";
import type { GameName, Opening, Setup, Spot, Standing } from "../../api/types";

/** What a position needs to be opened again. A built-in pitch goes by its name in the options. */
export function openingOf({ game, options, pitch, position, score }: Setup & Standing): Opening & { options: string } {
  const builtIn = Object.values(server.games[game].pitches ?? {}).includes(pitch ?? "");
  return { game, options, pitch: builtIn ? undefined : pitch, position, score };
}

export function positionPath(spot: Spot, editing = false): string {
  const { options, pitch, position, score = {} } = openingOf(spot);
  const goals = Object.entries(score).flatMap(([seat, count]) => (count > 0 ? `${seat}:${count}` : []));
  // A drawing may end in a mark, which at a link's end could not be told from a chat's.
  const parts = { pitch, position, roll: spot.roll, score: goals.join(","), options, edit: editing && 1 };
  // These are safe in a query, and a link that keeps them can be read.
  const escaped = (value: string): string => encodeURIComponent(value).replace(/%2[CF]|%3[AD]/g, decodeURIComponent);
  const query = Object.entries(parts).flatMap(([name, value]) => (value ? `${name}=${escaped(String(value))}` : []));
  return `/study/${spot.game}?${query.join("&")}`;
}

/** Leaves out the options that go without saying, if the server agrees that they do. */
export async function shortPath(spot: Spot): Promise<string> {
  const optionsOf = async (opening: Opening): Promise<string> => {
    const opened = await openSpot(opening);
    return opened.fault === undefined ? opened.spot.options : "";
  };
  const usual = (await optionsOf({ game: spot.game })).split(",");
  const options = spot.options
    .split(",")
    .filter((option) => !usual.includes(option))
    .join(",");
  const same = (await optionsOf({ ...openingOf(spot), options })) === spot.options;
  return positionPath(same ? { ...spot, options } : spot);
}

export interface Linked {
  opening: Opening;
  roll?: number;
  editing: boolean;
  /** The seat to draw at the bottom. */
  side?: string;
}

/** Reads a link. A number that is none is passed on as -1, for the server to refuse in its own words. */
export function readLink(game: GameName, search: string): Linked {
  // A plus joins seats. In a link that somebody has typed it would be read as a space.
  const query = new URLSearchParams(search.replaceAll("+", "%2B"));
  const text = (name: string): string | undefined => query.get(name) || undefined;
  const goals = (text("score")?.split(",") ?? []).map((pair) => pair.split(":"));
  const score = Object.fromEntries(
    goals.map(([seat, count = ""]) => [seat, /^\d{1,9}$/.test(count) ? Number(count) : -1]),
  );
  const roll = server.games[game].dice && /^[1-6]$/.test(text("roll") ?? "") ? Number(text("roll")) : undefined;
  const opening = { game, options: text("options"), pitch: text("pitch"), position: text("position"), score };
  return { opening, roll, editing: query.has("edit"), side: text("side") };
}
