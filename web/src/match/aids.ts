import type { Match } from "../api/types";
import type { Aids } from "../games/contract";
import { games } from "../games/index";

export function aidsOf({ players }: Match, seat: string): Aids {
  return (players[seat]?.aids ?? "all") as Aids;
}

/** Names a seat's aids, for everybody to see. They go without saying if all the people have the usual ones. */
export function aidsName(match: Match, seat: string): string | undefined {
  const people = match.seats.filter((each) => match.players[each]?.kind !== "bot" && !match.players[each]?.outside);
  if (!people.includes(seat) || people.every((each) => aidsOf(match, each) === "all")) return undefined;
  return games[match.game].aids?.().find(({ value }) => value === aidsOf(match, seat))?.label;
}
