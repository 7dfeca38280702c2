// The shapes of /api/v1, which /api/v1/openapi.json describes.

export type GameName = "football" | "aeroplane";
export type Need = "lineup" | "roll" | "move";
export type Wish = "takeback" | "pause" | "draw" | "abandon" | "rematch";
export type ReactionName = "hello" | "nice" | "wow" | "oops" | "think" | "luck" | "thanks" | "again";

export interface Standing {
  position: string;
  turn?: string;
  needs?: Need;
  score: Record<string, number>;
  /** The game's own counters. */
  tally: unknown;
}

export interface Player {
  kind: "person" | "bot" | "open";
  name?: string;
  level?: number;
  present?: boolean;
  /** Away for long enough that a bot may be asked to stand in. */
  replaceable?: boolean;
  stand_in?: boolean;
  resigned?: boolean;
  reaction?: { name: ReactionName; at: string };
}

export interface Countdown {
  left_ms: number;
  running: boolean;
}

export interface Result {
  winners: string[];
  reason: "played" | "time" | "resigned" | "agreed" | "abandoned";
}

export interface Dice {
  hash: string;
  seeds: string[];
  secret?: string;
  rethrown?: boolean;
}

/** What never changes in a match. */
export interface Setup {
  game: GameName;
  options: string;
  pitch?: string;
  seats: string[];
}

export interface Match extends Setup, Standing {
  id: string;
  seq: number;
  status: "waiting" | "playing" | "paused" | "over";
  roll?: number;
  /** Hints and the danger switch are allowed. */
  help?: boolean;
  players: Record<string, Player>;
  online: boolean;
  started: boolean;
  updated: string;
  clock?: Countdown;
  timer?: Countdown;
  ask?: { what: Wish; seat: string; waiting: string[] };
  /** Who a rematch or a pause waits for. */
  hold?: { waiting: string[]; until: string };
  dice?: Dice;
  real_dice?: boolean;
  result?: Result;
  rematch?: string;
  code?: string;
  you: string[];
  host?: boolean;
  can_take_back?: boolean;
  can_seat_bots?: boolean;
  /** This device may still leave its seat, and as the host unseat others. */
  can_leave?: boolean;
}

export interface MatchEvent extends Partial<Standing> {
  seq: number;
  /** Only the types that the page acts on are named. */
  type: "created" | "roll" | "move" | "takeback" | "ask" | "decline" | "resign" | "seeded" | "return" | "other";
  at?: string;
  seat?: string;
  roll?: number;
  move?: string;
  /** The side that scored, or "none" when the shot clock ran out. */
  goal?: string;
  /** The game's own account of routes and captures. */
  detail?: unknown;
  auto?: "timer" | "standin";
  back_to?: number;
  what?: Wish;
  result?: Result;
}

export interface Update {
  events: MatchEvent[];
  match: Match;
}

export interface Action {
  action:
    | Wish
    | "roll"
    | "move"
    | "resume"
    | "resign"
    | "accept"
    | "decline"
    | "join"
    | "bot"
    | "unseat"
    | "leave"
    | "handover"
    | "seed";
  roll?: number;
  move?: string;
  seat?: string;
  name?: string;
  level?: number;
  seed?: string;
}

export interface MatchRequest {
  game: GameName;
  options: string;
  players: Record<string, string>;
  names: Record<string, string>;
  pitch?: string;
  /** Starts from here, with this score. */
  position?: string;
  score?: Record<string, number>;
  help?: boolean;
  real_dice?: boolean;
  turn_seconds?: number;
  public?: boolean;
}

export interface Illegal {
  rule?: number;
  reason: string;
  /** The field of the obstacle. */
  at?: string;
  message: string;
}

export interface Preview {
  illegal?: Illegal;
  goal?: string;
  detail?: unknown;
  /** The reply that would punish the move. */
  caution?: { move: string; detail: unknown };
}

export interface Problem {
  status: number;
  code: string;
  detail: string;
  illegal?: Illegal;
  retry_after?: number;
}
