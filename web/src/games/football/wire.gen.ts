// Code generated from the Go types by go test ./web -update. DO NOT EDIT.

export interface Danger {
  shots: Detail[];
}

export interface Detail {
  run: string[];
  ball: string[];
  own_goal?: boolean;
  outcome?: "goal" | "ownGoal" | "shotClock" | "stuck" | "lineUp" | "takesBall" | "pass" | "save" | "block" | "bounce";
  round?: "home" | "away" | "level";
  by_time?: boolean;
}

export interface Kick {
  move: string;
  route: string[];
  goal?: boolean;
  own_goal?: boolean;
  outcome?: "goal" | "ownGoal" | "pass" | "save" | "block";
}

export interface LineUpChoices {
  keeper: string[];
  outfield: string[];
  kicks_off: boolean;
  suggested: string;
}

export interface Round {
  number: number;
  second?: boolean;
  kicker: "home" | "away";
  turns: number;
  goal_turns?: number;
  scorer?: "home" | "away";
  clock?: number;
}

export interface Run {
  move: string;
  route: string[];
  may_end: boolean;
}

export interface Tally {
  turns: number;
  attacker?: "home" | "away";
  attack_turns?: number;
  time_up?: boolean;
  round?: Round;
  turns_left?: number;
  shot_clock?: number;
}

export interface TurnChoices {
  must_kick: boolean;
  runs: Run[];
  kicks: Kick[];
  /** Where the leg of a kick that was asked for can bounce. */
  bounces?: string[];
}
