import type { Match, MatchEvent } from "../api/types";
import type { Game } from "../games/contract";
import { audienceOf } from "../games/names";

/** Four seats make no more moves than this in a round. */
const MOST_MOVES = 12;

/**
 * Returns the moves since the reader last moved. The reader is this device's seat that is in turn, or else moved last.
 * Its own move is included until another follows, and beyond that if it needs explaining.
 */
export function recentOf(game: Game, match: Match, line: MatchEvent[], turn = ""): MatchEvent[] {
  const { you } = match;
  const lastOwn = line.findLast(({ seat = "" }) => you.includes(seat));
  const reader = you.includes(turn) ? turn : (lastOwn?.seat ?? you[0] ?? turn);
  const acted = line.findLastIndex(({ seat, auto }) => seat === reader && !auto);
  const own = line[acted];
  const stays =
    own && (own === line.at(-1) || game.news(own, { ...audienceOf(match), seats: [reader] }).weight === "vital");
  return line.slice(stays ? acted : acted + 1).slice(-MOST_MOVES);
}
