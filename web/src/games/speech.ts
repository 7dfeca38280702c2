import type { Spot } from "../api/types";
import type { Offer } from "./contract";

export interface Move {
  seat: string;
  move: string;
  detail?: unknown;
  goal?: string;
  tally?: unknown;
}

/** A move in the game's notation, which is well formed but may be illegal, or else what to answer. */
export type Reading = { move: string } | { answer: string };

/** A game in sentences, for those who do not see the board. Typed text comes in lower case, without accents. */
export interface Speech {
  /** How moves are typed, and the game's own keys. */
  help(): string;
  /** What a move does, without saying who makes it. The spot is the one before it or after it. */
  move(move: Move, spot: Spot): string;
  /** Where everything stands, as a seat would count it. */
  pieces(spot: Spot, seat: string): string;
  /** What is on a field, and near it. They give nothing if the text names no field. */
  at(field: string, spot: Spot, seat: string): string | undefined;
  around(field: string, spot: Spot, seat: string): string | undefined;
  /** The server's Danger in words. */
  threats(danger: unknown, spot: Spot, seat: string): string;
  /** As much of the threats as can be seen without the coach. */
  overview(spot: Spot, seat: string): string;
  /** Questions that only this game has, by their English word. */
  questions?(spot: Spot): Record<string, () => string>;
  /** What is said as an offer begins. */
  prompt(offer: Offer, spot: Spot): Promise<string>;
  /** The legal moves, or those that begin with the typed fields. */
  choices(offer: Offer, spot: Spot, begun: string): Promise<string>;
  /** Reads a typed move, or throws the die if that is asked for. It gives nothing for any other text. */
  read(typed: string, offer: Offer, spot: Spot): Promise<Reading | undefined>;
}
