import type { Match, MatchEvent } from "../api/types";
import type { Game } from "../games/contract";

/** Four seats make no more moves than this in a round. */
const MOST_MOVES = 12;

/** What has happened to one seat since it last moved. */
export interface Recent {
  reader: string;
  moves: MatchEvent[];
}

/**
 * The reader is this device's seat that is in turn, or else moved last. Its own move is included until another
 * follows, and beyond that if it needs explaining.
 */
export function recentOf(game: Game, { you }: Pick<Match, "you">, line: MatchEvent[], turn = ""): Recent {
  const lastOwn = line.findLast(({ seat = "" }) => you.includes(seat));
  const reader = you.includes(turn) ? turn : (lastOwn?.seat ?? you[0] ?? turn);
  const acted = line.findLastIndex(({ seat, auto }) => seat === reader && !auto);
  const own = line[acted];
  const stays = own && (own === line.at(-1) || game.news(own, reader).weight === "vital");
  return { reader, moves: line.slice(stays ? acted : acted + 1).slice(-MOST_MOVES) };
}
