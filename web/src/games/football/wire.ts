// What the server says about football. A field is named as in chess: "f8".

export const SIDES = ["home", "away"] as const;
export type Side = (typeof SIDES)[number];

export type KickOutcome = "goal" | "ownGoal" | "pass" | "save" | "block";
export type Outcome = KickOutcome | "shotClock" | "stuck" | "lineUp" | "takesBall" | "bounce";

export interface Detail {
  /** The pawn's way, field by field. */
  run: string[];
  /** The ball's start, bounces and end. */
  ball: string[];
  own_goal?: boolean;
  /** A plain run or kick has none. */
  outcome?: Outcome;
}

/** Every way in which the opponent could score in one turn, the plainest first. */
export interface Danger {
  shots: Detail[];
}

export interface Tally {
  turns_left?: number;
  shot_clock?: number;
}

export interface LineUpChoices {
  keeper: string[];
  outfield: string[];
  kicks_off: boolean;
  suggested: string;
}

export interface TurnChoices {
  must_kick: boolean;
  runs: Run[];
  kicks: Kick[];
}

export interface Run {
  move: string;
  route: string[];
  may_end: boolean;
}

export interface Kick {
  move: string;
  route: string[];
  goal?: boolean;
  own_goal?: boolean;
  outcome?: KickOutcome;
}

export const startOf = (route: string[]): string => route[0] ?? "";
export const endOf = (route: string[]): string => route.at(-1) ?? "";

/** Only moves have a detail, so any other event gives empty routes. */
export function detailOf(source: { detail?: unknown } | undefined): Detail {
  const detail = (source?.detail ?? {}) as Partial<Detail>;
  return { ...detail, run: detail.run ?? [], ball: detail.ball ?? [] };
}
