// The shapes of the routes under /site that study positions and records. None of them stores anything.

import type { GameName, MatchEvent, Player, Result, Setup, Standing } from "./types";

/** A position with all that its rules need. */
export interface Spot extends Setup, Standing {
  /** The roll that is to be played. */
  roll?: number;
  /** Set once the game is over. */
  result?: Result;
}

/** An answer, or what is wrong with the user's input. It comes with status 200, since it is expected. */
export type Checked<Answer> = { fault: string; line?: number } | ({ fault?: undefined } & Answer);

/** POST /site/study/open gives Checked<{ spot: Spot }>. Without a position it is the start of a match. */
export interface Opening {
  game: GameName;
  options?: string;
  pitch?: string;
  position?: string;
  score?: Record<string, number>;
}

/**
 * These take { spot, … } by POST to /site/study/NAME:
 *   choices { begun? } gives { choices }, as a match's do
 *   preview { move }   gives a Preview
 *   play    { move }   gives Played
 *   hint               gives Hint
 *   danger  { seat }   gives { danger }, for Board.mark
 *   judge   { move }   gives Judged
 */
export interface Played {
  event: MatchEvent;
  spot: Spot;
}

/** The words are the message GAME.coach.CODE. */
export interface Reason {
  code: string;
  values?: Record<string, string | number>;
}

export interface Hint {
  move: string;
  detail?: unknown;
  reason: Reason;
}

export type Grade = "inaccuracy" | "mistake" | "blunder";

export interface Judged {
  /** Each seat's prospects after the move, from 0 to 1: the chance of winning, or in football the advantage. */
  outlook: Record<string, number>;
  loss: number;
  luck: number;
  grade?: Grade;
  /** With a grade: the better move, and what was wrong with the one played. */
  better?: Hint;
}

/** POST /site/records, with a record file's bytes as the body, gives Checked<Replay>. */
export interface Replay {
  /** The record in its clean form. */
  text: string;
  start: Spot;
  /** Each move's seq is its number, from 1. A move's `roll` is the one that it used. */
  moves: (MatchEvent & { comment?: string })[];
  players: Record<string, Player>;
  result?: Result;
}

/** POST /site/review, with a record that /site/records has accepted, streams one of these a line. */
export type ReviewLine =
  | { type: "start"; outlook: Record<string, number> }
  | ({ type: "move"; number: number } & Judged)
  | { type: "done"; totals: Record<string, Totals> }
  | { type: "failed"; detail: string };

export interface Totals {
  /** The sum of the luck of the seat's own rolls. */
  luck: number;
  /** Minus the sum of what its moves lost. */
  skill: number;
  inaccuracy: number;
  mistake: number;
  blunder: number;
}

/** GET /site/puzzles/GAME?day=YYYY-MM-DD */
export interface PuzzleList {
  puzzles: Puzzle[];
  /** The id of that day's puzzle. */
  daily: string;
}

export interface Puzzle {
  id: string;
  /** The task's words are the message GAME.puzzle.KIND. */
  kind: string;
  /** From 1, the easiest, to 5. */
  grade: number;
  options: string;
  position: string;
  roll?: number;
}

/**
 * POST /site/puzzles/GAME/ID/try with { line }, all moves so far with the replies, judges the last.
 * POST /site/puzzles/GAME/ID/reveal with { line } gives { move }, a right next one.
 */
export interface PuzzleOutcome {
  right: boolean;
  solved: boolean;
  /** The best defence against a right move, or what refutes a wrong one. */
  reply?: string;
  reason?: Reason;
}

/** GET /site/history, with a token. DELETE /site/matches/ID removes one. */
export interface History {
  /** The latest first. */
  matches: PastMatch[];
  opponents: Opponent[];
}

export interface PastMatch {
  id: string;
  game: GameName;
  ended: string;
  seats: string[];
  players: Record<string, Player>;
  you: string[];
  online: boolean;
  score: Record<string, number>;
  result: Result;
}

/** The results against one person or one level of bot, in one game. On a shared device they are those of its first seat. */
export interface Opponent {
  game: GameName;
  player: Player;
  won: number;
  drawn: number;
  lost: number;
}
