// The server's types under the page's names. Where Go leaves a field optional because some replies omit it, these say which have it.

import type * as wire from "./wire.gen";

export type {
  Cause,
  Choices,
  Consequence,
  Countdown,
  Dice,
  Fault,
  Foresight as Preview,
  Hint,
  Illegal,
  Info as GameInfo,
  Judged,
  Listing,
  Opening,
  Opponent,
  Outcome as PuzzleOutcome,
  Player,
  Problem,
  Puzzle,
  PuzzleList,
  Reason,
  ReplayedMove,
  Report,
  Request as MatchRequest,
  Result,
  Revealed,
  ReviewLine,
  Threats,
  Totals,
} from "./wire.gen";

export type GameName = wire.View["game"];
export type Need = NonNullable<wire.Standing["needs"]>;
export type Effect = wire.Consequence["effect"];
export type ReactionName = wire.ReactionName["name"];
export type Grade = NonNullable<wire.Judged["grade"]>;

/** What never changes in a match. */
export type Setup = Pick<wire.View, "game" | "options" | "pitch" | "seats">;
/** Only an event may lack a position and a score. */
export type Standing = wire.Standing & Required<Pick<wire.Standing, "position" | "score">>;

export type Match = wire.View & Standing;
export type Spot = wire.Spot & Standing;
/** A move in a study has no time. */
export type MatchEvent = Omit<wire.Event, "at"> & { at?: string };
export type Update = { events: MatchEvent[]; match: Match };
export type PastMatch = wire.HistoryEntry & Required<Pick<wire.HistoryEntry, "id" | "you">>;
export type History = Omit<wire.History, "matches"> & { matches: PastMatch[] };
export type Opened = wire.Opened & { spot: Spot };
export type Played = wire.Played & { spot: Spot };
export type Replay = wire.Replay & { start: Spot };

/** The feed adds the seq and the id. */
export type Action = Omit<wire.Action, "seq" | "id">;

/** An answer, or what is wrong with the user's input. It comes with status 200, since it is expected. */
export type Checked<Answer> = { fault: string; line?: number } | ({ fault?: undefined } & Answer);
