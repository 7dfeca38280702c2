// Code generated from the Go types by go test ./web -update. DO NOT EDIT.

export interface Action {
  action: "join" | "claim" | "leave" | "return" | "add" | "rename" | "remove" | "team" | "confirm" | "dismiss" | "lock" | "unlock" | "start" | "pause" | "resume" | "extend" | "bell" | "next" | "result" | "finish";
  /** Sent again with the same id, an action takes effect once. */
  id?: string;
  entrant?: number;
  name?: string;
  picture?: string;
  /** For join and claim, an entrant who is at the same device. For team, the partner. */
  with?: number;
  level?: number;
  filler?: boolean;
  claim?: number;
  format?: "swiss" | "round-robin" | "knockout";
  minutes?: number;
  /** With extend, bell and next it may be given, and must then be the latest round. */
  round?: number;
  table?: number;
  /** For each of the table's sides: from 1, equal for a draw, or 0 if it did not show up. */
  places?: number[];
  scores?: number[];
  /** For add: the name of an outside bot that is on the site. */
  bot?: string;
}

export interface Claim {
  id: number;
  entrant: number;
  /** Set if somebody else is to take the place, as of a bot or a leaver. */
  name?: string;
  picture?: string;
}

export interface CodeTarget {
  match?: string;
  tournament?: string;
}

export interface Entrant {
  /** From 1, and never used again. */
  id: number;
  kind: "person" | "bot" | "outside-bot" | "cardboard";
  /** Empty for a built-in bot that goes by its level. */
  name: string;
  picture?: string;
  /** A built-in bot's. */
  level?: number;
  /** A bot that plays only whoever would have a bye, and has no rank. */
  filler?: boolean;
  /** What is paired and ranked. Partners have the same side; without teams it is the id. */
  side: number;
  /** The same number for those who share a device. */
  device?: number;
  exit?: "left" | "absent" | "removed";
}

export interface Event {
  /** From 1. */
  seq: number;
  type: "created" | "joined" | "renamed" | "exited" | "returned" | "teamed" | "claimed" | "confirmed" | "dismissed" | "locked" | "unlocked" | "started" | "paired" | "reseated" | "result" | "closed" | "bell" | "break" | "delayed" | "paused" | "resumed" | "finished";
  at: string;
  version?: number;
  request?: Request;
  /** All lots are drawn from it. */
  seed?: number;
  entrant?: Entrant;
  claim?: Claim;
  id?: number;
  with?: number;
  name?: string;
  picture?: string;
  exit?: "left" | "absent" | "removed";
  plan?: Plan;
  /** The sides in the order of the lot. */
  draw?: number[];
  tables?: Table[];
  round?: number;
  table?: number;
  result?: Result;
  match?: string;
  seconds?: number;
}

export interface Listing {
  id: string;
  name?: string;
  game: "football" | "aeroplane";
  pace: "now" | "days";
  status: "joining" | "playing" | "bell" | "break" | "over";
  paused?: boolean;
  round: number;
  entrants: number;
  updated: string;
  /** The caller made it. */
  organiser?: boolean;
}

export interface Plan {
  format: "swiss" | "round-robin" | "knockout";
  entrants: number;
  rounds: number;
  /** The game's options in every match. */
  options: string;
  /** From a round's start to its bell. A round ends sooner once all its results are in. */
  round_seconds: number;
  /** Between rounds. */
  break_seconds: number;
  /** How long a match with these options usually takes, or 0 for the organiser's own options. */
  match_minutes: number;
  /** The longest that it all takes, without pauses and waits for cardboard. */
  minutes: number;
  /** It ends within the minutes asked for. */
  fits: boolean;
}

export interface Public {
  id: string;
  code?: string;
  seq: number;
  /** With its defaults filled in. */
  request: Request;
  /** Before the start, what a start now would give. */
  plan: Plan;
  status: "joining" | "playing" | "bell" | "break" | "over";
  paused?: boolean;
  locked?: boolean;
  /** There is a place for one more. */
  joinable: boolean;
  /** The latest that has begun, or 0. */
  round: number;
  created: string;
  ended?: string;
  entrants: Entrant[];
  /** A knockout has all, with those to come: its bracket. The other formats have only the latest. */
  rounds: Round[];
  /** What ranks those who are level on points, in order. */
  tie_breaks: ("opponents" | "mutual" | "margin" | "wins" | "cumulative")[];
  /** The best first. Empty before the start. */
  standings: Standing[];
  /** Once it is over: ranks 1 to 3, which may be shared. */
  podium?: Standing[];
}

export interface Request {
  name?: string;
  game: "football" | "aeroplane";
  format?: "swiss" | "round-robin" | "knockout";
  /** The most sides at a table: 2 (the default) up to the game's seats. */
  table_size?: number;
  /** Pairs that stay together play each other, in a game that has teams. */
  teams?: boolean;
  pace?: "now" | "days";
  /** At the pace now: from the start to the podium, 5 to 600. The default is 40. */
  minutes?: number;
  /** Over days: the time for each round, 1 to 28. The default is 7. */
  round_days?: number;
  /** For swiss only, up to 30. */
  rounds?: number;
  /** The game's options, in place of those that fit the time. */
  options?: string;
}

export interface Result {
  /** From 1, and equal for a draw. 0 is for a side that did not show up. */
  places: number[];
  /** The game's score, if it is known. */
  scores?: number[];
  source: "match" | "bell" | "organiser" | "walkover" | "missing";
}

export interface Round {
  number: number;
  tables: TableView[];
}

export interface SideView {
  side: number;
  entrants: number[];
  /** The game's seats, in the order of the entrants. Somebody without a partner plays both. */
  seats: string[];
  place?: number;
  absent?: boolean;
  score?: number;
  points: number;
  /** It has won this table of a knockout, if need be by the rule for ties. */
  through?: boolean;
}

export interface Sitting {
  entrant: number;
  table: number;
  /** Absent on cardboard. */
  match?: string;
  seats: string[];
}

export interface Standing {
  /** From 1. Those whom nothing parts share one. */
  rank: number;
  side: number;
  entrants: number[];
  points: number;
  /** Wins, draws and losses. Byes are counted apart. */
  played: number;
  wins: number;
  draws: number;
  losses: number;
  byes: number;
  /** The points of its opponents. */
  opponents: number;
  /** Its points against those who have as many. */
  mutual: number;
  /** Its scores less those of its best opponent at each table. */
  margin: number;
  /** Its points after each round, added up, without those for byes. */
  cumulative: number;
  /** In a knockout, the last round that it reached. */
  reached?: number;
  /** It has left, or is knocked out. */
  out?: boolean;
}

export interface Table {
  round: number;
  /** From 1 in each round. */
  number: number;
  /** In turn order: the first starts. */
  sides: number[];
  /** The match's id. A bye and a table on cardboard have none. */
  match?: string;
  third_place?: boolean;
  result?: Result;
}

export interface TableView {
  round: number;
  number: number;
  /** In turn order. One side is a bye. In a round to come, those who are through so far. */
  sides: SideView[];
  match?: string;
  /** It has no match, and the organiser enters its result. */
  cardboard?: boolean;
  /** Set once it has a result. */
  source?: "match" | "bell" | "organiser" | "walkover" | "missing";
  third_place?: boolean;
  /** In a knockout, the number of the winner's table in the next round. */
  feeds?: number;
  /** For the organiser: what entering a result would do. Absent if none can be entered. */
  correction?: "ends-match" | "standings" | "reseats" | "scores-only";
}

export interface View extends Public {
  you: You;
}

export interface You {
  organiser?: boolean;
  /** Those whom the viewer plays. */
  entrants: number[];
  /** Where they are to play now. */
  matches: Sitting[];
  /** The actions that the viewer has at this stage. */
  may: ("join" | "claim" | "leave" | "return" | "add" | "rename" | "remove" | "team" | "confirm" | "dismiss" | "lock" | "unlock" | "start" | "pause" | "resume" | "extend" | "bell" | "next" | "result" | "finish")[];
  /** To the bell, or to the end of the break, as the view is made. It stands still in a pause. */
  seconds_left: number;
  /** The tables of the rounds that the view leaves out: all for the organiser, and their own for others. */
  earlier?: TableView[];
  /** All of them for the organiser, and their own for others. */
  claims?: Claim[];
  /** For the organiser before the start: each format for those who have joined, the best first. */
  offers?: Plan[];
}
