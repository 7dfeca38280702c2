// Code generated from the Go types by go test ./web -update. DO NOT EDIT.

export interface Acquaintance extends PastSeat {
  name?: string;
  picture?: string;
}

export interface Action {
  /** The match's seq as the player last saw it. */
  seq: number;
  action: "roll" | "move" | "takeback" | "pause" | "resume" | "resign" | "draw" | "abandon" | "rematch" | "accept" | "decline" | "join" | "bot" | "unseat" | "leave" | "handover" | "seed" | "hint";
  /** Sent again with the same id, an action takes effect once. */
  id?: string;
  move?: string;
  /** What the real die shows, in a match with real_dice. */
  roll?: number;
  seat?: string;
  name?: string;
  /** With join, the face to show, such as fox. */
  picture?: string;
  level?: number;
  seed?: string;
  /** With resign, an outside bot's fault. */
  forfeit?: "hung" | "died" | "nonsense" | "illegal";
  /** The action is refused unless it still has this consequence. */
  expect?: Consequence;
}

export interface Ask {
  what: "takeback" | "pause" | "draw" | "abandon" | "rematch";
  seat: string;
  /** The seats that have yet to agree. */
  waiting: string[];
}

export interface Awaiting {
  matches?: string[];
  deleted?: boolean;
}

export interface Cause {
  message: string;
  detail: string;
  values?: Record<string, unknown>;
  line?: number;
  number?: number;
  move?: string;
  rule?: number;
  field?: string;
}

export interface Caution {
  move: string;
  detail: unknown;
}

export interface Challenge {
  seat: string;
  /** That of the strongest bot. */
  level: number;
  won?: boolean;
  /** The person took no hint and no move back. */
  unaided?: boolean;
}

export interface Change {
  id: string;
  after: number;
  format: number;
  secret: string;
  events: TransferEvent[];
  played: boolean;
  /** Empty until the match is over. */
  outcome: string;
}

export interface Choices {
  seq: number;
  /** Its form depends on the game. Null after the end. */
  choices: unknown;
}

export interface ClientMessage extends Action {
  token?: string;
  /** Whether the page is in sight. */
  looking?: boolean;
  /** With choices in football, the run that the kicks are to follow. */
  begun?: string;
}

export interface ConnectedBot {
  name: string;
  /** By game, for those that it plays. */
  ratings: Record<string, Rating>;
}

export interface Consequence {
  effect: "lose" | "bot-plays-on" | "partner-plays-on" | "draw" | "abandon" | "ask" | "vacate" | "bar" | "delete" | "unlist" | "none";
  /** The seq at which the guest who would be barred sat down. */
  seated?: number;
}

export interface Countdown {
  total_ms: number;
  left_ms: number;
  running: boolean;
}

export interface Dice {
  hash: string;
  seeds: string[];
  rolls: number;
  /** Revealed when the match is over. */
  secret?: string;
  /** A take-back withdrew rolls, and fresh ones were thrown. */
  rethrown?: boolean;
}

export interface Event extends Standing {
  seq: number;
  type: "created" | "seated" | "seeded" | "start" | "roll" | "move" | "takeback" | "pause" | "resume" | "resign" | "end" | "rematch" | "ask" | "accept" | "decline" | "handover" | "return" | "hint" | "credit" | "arrive";
  at: string;
  /** Time in play since the event before. */
  spent_ms?: number;
  seat?: string;
  setup?: Setup;
  sitter?: Sitter;
  seed?: string;
  roll?: number;
  move?: string;
  /** The side that scored, or none when the shot clock ran out. */
  goal?: string;
  /** The move's routes and captures. */
  detail?: unknown;
  /** Why a bot acted for a person: timer or standin. A resign with timer is a loss on time, and one with absent a tournament's forfeit. */
  auto?: "timer" | "standin" | "absent";
  /** Every move from this seq on is withdrawn. */
  back_to?: number;
  /** The action that is asked for. */
  what?: "takeback" | "pause" | "draw" | "abandon" | "rematch";
  rematch?: string;
  result?: Result;
  /** The fault for which an outside bot resigns. */
  forfeit?: "hung" | "died" | "nonsense" | "illegal";
  /** By seat, with a result that a tournament's organiser has entered. */
  places?: Record<string, number>;
  /** The proposal is declined by the player who made it. */
  withdrawn?: boolean;
  /** With a credit: the seat's holder has gone, and its owner now moves for it. */
  passed?: boolean;
}

export interface Facts {
  /** The match was rated, and counts: everybody moved, and it was not abandoned. */
  rated?: boolean;
  /** It began from a position that was set up. */
  arranged?: boolean;
  real_dice?: boolean;
  /** The seats that took a hint, or had the danger switch on. */
  hinted?: string[];
  /** The seats that took a move back. */
  took_back?: string[];
  /** The people's seats whose last move, or a third of whose moves, a stand-in or the timer's bot made. */
  bot_played?: string[];
  /** By seat, from 1. Partners and those who drew share a place. Absent if the match was abandoned. */
  places?: Record<string, number>;
  /** Absent if each seat played for itself. */
  teams?: string[][];
}

export interface Fault extends Reason {
  row?: number;
  column?: number;
}

export interface Finished {
  match: string;
  outcome: string;
}

export interface FirstTry {
  id: string;
  at: string;
  /** With no wrong move and no help. */
  solved: boolean;
}

export interface Foresight {
  /** Why the move would be refused. */
  illegal?: Illegal;
  goal?: string;
  detail?: unknown;
  caution?: Caution;
}

export interface Headline {
  seat: string;
  kind: "worst" | "resigned" | "timeout" | "unstoppable" | "unlucky" | "behind" | "outplayed" | "faultless";
  move?: number;
}

export interface Hint {
  move: string;
  detail?: unknown;
  reason: Reason;
}

export interface History {
  matches: HistoryEntry[];
  opponents: Opponent[];
}

export interface HistoryEntry extends PastMatch {
  uncounted?: "arranged" | "bot-played" | "unnamed";
  /** The person won, it counts, and they took no hint and no move back. */
  unaided?: boolean;
  /** The level of the bot that the person beat, if that counts on their ladder. */
  beaten?: number;
}

export interface Hold {
  /** The seats that are waited for. */
  waiting: string[];
  /** When the match may go on without them. */
  until: string;
}

export interface Illegal {
  /** The rule's number. */
  rule?: number;
  /** A stable name for what is wrong. */
  reason: string;
  /** The field of the obstacle. */
  at?: string;
  message: string;
}

export interface InboxNews {
  type: "list" | "changes" | "open";
  matches: Listing[];
  /** The list goes on in the next message. */
  more?: boolean;
  /** The ids of matches that have left the list. */
  removed?: string[];
}

export interface Info {
  name: string;
  seats: string[];
  dice: boolean;
  /** The built-in drawings by name. */
  pitches?: Record<string, string>;
}

export interface Item {
  name: string;
  revision: number;
  body: string;
}

export interface Judged {
  outlook: Record<string, number>;
  loss: number;
  luck: number;
  grade?: "inaccuracy" | "mistake" | "blunder";
  better?: Hint;
  hopeless?: boolean;
  /** For a goal, the move from which on it is proved that it could not be stopped. */
  forced_from?: number;
}

export interface Keys {
  profiles: string[][];
  dropped?: string[];
  found?: boolean;
}

export interface ListedPlayer extends Sitter {
  resigned?: boolean;
}

export interface Listing extends Rules {
  id: string;
  game: "football" | "aeroplane";
  seq: number;
  status: "waiting" | "playing" | "paused" | "over";
  position: string;
  turn?: string;
  score: Record<string, number>;
  pace?: "now" | "days";
  rated?: boolean;
  turn_seconds?: number;
  /** The players have agreed on hints. */
  help?: boolean;
  players: Record<string, ListedPlayer>;
  online: boolean;
  notifies?: boolean;
  started: boolean;
  updated: string;
  ask?: Ask;
  result?: Result;
  /** When the match will be deleted, unless it changes. */
  expires?: string;
  /** Only in the list of open tables. */
  host_away?: boolean;
  you: string[];
  host?: boolean;
  /** What the match wants of the caller. */
  awaits?: "turn" | "answer" | "arrival" | "invitation";
  /** The caller has not seen the result. */
  unseen?: boolean;
  /** The seat that counts for the caller, and that another player moves for. */
  given?: string;
  /** For an invitation, the host's seat. */
  inviter?: string;
  tournament?: Tournament;
}

export interface Lobby {
  mine: Listing[];
  next?: string;
  open: Listing[];
}

export interface MatchPage {
  matches: Listing[];
  /** Give this as after for the next page. The last page has none. */
  next?: string;
}

export interface MatchRatings {
  /** Empty unless the match is rated. A deleted person has none. */
  seats: Record<string, SeatRating>;
}

export interface Message {
  title: string;
  body: string;
  match: string;
  profile: string;
  badge: number;
}

export interface Opened {
  spot: Spot;
}

export interface Opening extends Origin {
  game: "football" | "aeroplane";
  options?: string;
  pitch?: string;
}

export interface Opponent {
  game: "football" | "aeroplane";
  player: Sitter;
  /** Whose results these are, if no one seat is known to be the person's own. */
  as?: string;
  /** The opponent played at the same device. */
  here?: boolean;
  won: number;
  drawn: number;
  lost: number;
}

export interface Origin {
  /** Starts the match from here. */
  position?: string;
  /** With position: the goals so far, by seat. */
  score?: Record<string, number>;
}

export interface Outcome {
  right: boolean;
  solved: boolean;
  reply?: string;
  reason?: Reason;
}

export interface OwnRatings {
  games: Record<string, Progress>;
  /** Each game's fixed ratings, from level 1. */
  bots: Record<string, number[]>;
}

export interface Part {
  host?: boolean;
  holds?: string[];
  seat?: string;
  invited?: string;
}

export interface PastMatch {
  id?: string;
  game: "football" | "aeroplane";
  ended: string;
  seats: string[];
  players: Record<string, Sitter>;
  you?: string[];
  online: boolean;
  score: Record<string, number>;
  result: Result;
  /** Absent from an outcome that the first release stored, until it is completed. */
  facts?: Facts;
}

export interface PastSeat {
  match: string;
  seat: string;
}

export interface Play {
  kick_offs: number;
  goals: number;
  median_turns: number;
  at_once: number;
  by_kicker: number;
  by_home: number;
  symmetric: boolean;
  findings: Reason[];
}

export interface Played {
  event: Event;
  spot: Spot;
}

export interface Player extends Sitter {
  /** What the site shows this seat in football: few or aim. Absent for all. */
  aids?: string;
  present?: boolean;
  /** A bot plays until the person returns. */
  stand_in?: boolean;
  /** The person has been away long enough for a handover. */
  replaceable?: boolean;
  resigned?: boolean;
  /** The seat lost on time, and counts as resigned. */
  timed_out?: boolean;
  /** The person did not come to a tournament's match or has left, and counts as resigned. */
  absent?: boolean;
  reaction?: Reaction;
  /** The fault for which an outside bot resigned. */
  forfeit?: "hung" | "died" | "nonsense" | "illegal";
}

export interface Point extends Rating {
  at: string;
}

export interface Policy {
  pace?: "now" | "days";
  rated?: boolean;
  /** The time for each turn. */
  turn_seconds?: number;
  /** What a late turn costs: a bot plays it, or the seat loses. */
  late?: "bot" | "loss";
  hints: boolean;
  take_backs: boolean;
  /** A bot may come to play for somebody who is away. */
  stand_ins: boolean;
  pauses: boolean;
  /** A draw may be agreed. */
  draws: boolean;
  /** The match may be ended without a result. */
  abandoning: boolean;
}

export interface Preview extends Foresight {
  seq: number;
}

export interface Problem {
  title: string;
  status: number;
  /** A stable name for the cause. */
  code: string;
  detail: string;
  /** The rule that a move breaks. */
  illegal?: Illegal;
  /** Seconds to wait. */
  retry_after?: number;
}

export interface Progress extends Rating {
  /** The rating after each result, the earliest first. */
  history: Point[];
}

export interface Puzzle {
  id: string;
  kind: string;
  grade: number;
  options: string;
  position: string;
  roll?: number;
}

export interface PuzzleList {
  puzzles: Puzzle[];
  /** The id of the day's puzzle. */
  daily: string;
}

export interface PuzzleProgress extends Progress {
  /** Absent if all are done. */
  next?: string;
}

export interface Question {
  spot: Spot;
  begun?: string;
  move?: string;
  seat?: string;
  aim?: string;
}

export interface Rating {
  rating: number;
  /** The rating's standard deviation. */
  deviation: number;
}

export interface Reaction {
  name: "hello" | "nice" | "wow" | "oops" | "think" | "luck" | "thanks" | "again";
  at: string;
}

export interface ReactionName {
  name: "hello" | "nice" | "wow" | "oops" | "think" | "luck" | "thanks" | "again";
}

export interface ReadQuery {
  id: string;
  after: number;
}

export interface Reason {
  code: string;
  values?: Record<string, unknown>;
}

export interface Refusal {
  code: string;
  detail: string;
  illegal?: Illegal;
}

export interface Rejection {
  fault: string;
  cause: Cause;
}

export interface Replay {
  /** The record in its clean form. */
  text: string;
  start: Spot;
  moves: ReplayedMove[];
  players: Record<string, Sitter>;
  result?: Result;
  /** How the record's Result tag differs from what its moves give. */
  differs?: Cause;
}

export interface ReplayedMove extends Event {
  /** What a person has written beside the move. */
  comment?: string;
}

export interface Report {
  faults: Fault[];
  drawing?: string;
  name?: string;
  columns?: number;
  rows?: number;
  play?: Play;
}

export interface Request extends Origin {
  game: "football" | "aeroplane";
  options?: string;
  /** For each seat: me, open, bot:LEVEL, or bot:NAME for an outside bot. */
  players: Record<string, string>;
  /** Names for the seats that are me. */
  names?: Record<string, string>;
  /** Faces for the seats that are me, such as fox. */
  pictures?: Record<string, string>;
  /** In football, what the site shows each seat: all (the default), few or aim. */
  aids?: Record<string, string>;
  /** A pitch's drawing, in place of the pitch option. */
  pitch?: string;
  /** For seats that are me: the token of whoever gets the result in place of the caller, or an empty text for a guest. */
  profiles?: Record<string, string>;
  /** For seats that are open: whom to keep each for, by their seat in a match that you have played. */
  invite?: Record<string, PastSeat>;
  /** Over days, a seat is kept for a week for a player who is away. */
  pace?: "now" | "days";
  /** No hints, take-backs, pauses or stand-ins, and a late turn loses. It needs pace and turn_seconds. */
  rated?: boolean;
  /** Allow hints and the danger switch between people. */
  help?: boolean;
  /** After this long, a bot plays a person's turn, or in a rated match the seat loses. */
  turn_seconds?: number;
  /** A bot holds the first roll for up to 10 s, until each person has added a seed. */
  await_seeds?: boolean;
  /** The people at one device throw a real die, for the bots too, and enter it. */
  real_dice?: boolean;
  /** List the table while it has open seats, if the site has such a list. */
  public?: boolean;
}

export interface Result {
  /** Empty for a draw, an abandoned match, or one to which nobody came. */
  winners: string[];
  reason: "played" | "time" | "resigned" | "agreed" | "abandoned" | "timeout" | "bell" | "absent" | "entered";
}

export interface Revealed {
  move: string;
}

export interface ReviewLine {
  type: "start" | "move" | "done" | "failed";
  number?: number;
  /** At the start it has only the outlook. */
  judged?: Judged;
  totals?: Record<string, Totals>;
  /** One for each seat, the weightiest first. */
  headlines?: Headline[];
  detail?: string;
}

export interface Rules {
  /** Every option, spelt out. */
  options: string;
  /** The pitch's drawing. */
  pitch?: string;
  /** The seats in play, in turn order. */
  seats: string[];
  /** Chance decided who starts. */
  by_lot?: boolean;
  minutes?: number;
}

export interface Search {
  /** Until an opponent is found, the table at which the caller waits. It may change. */
  match: string;
  found: boolean;
  /** After a wait, the level of the bot that is nearest to the caller's rating. */
  bot?: number;
}

export interface SearchRequest {
  game: "football" | "aeroplane";
  name?: string;
  picture?: string;
  /** Seat the nearest bot if the caller is still waiting. */
  bot?: boolean;
}

export interface SearchTerms extends Rules {
  game: "football" | "aeroplane";
  turn_seconds: number;
}

export interface SeatRating extends Rating {
  /** What the result made of a person's rating. Absent if they held two seats. */
  after?: Rating;
}

export interface Setup extends Rules {
  game: "football" | "aeroplane";
  pace?: "now" | "days";
  rated?: boolean;
  turn_seconds?: number;
  dice_hash?: string;
  real_dice?: boolean;
  await_seeds?: boolean;
  public?: boolean;
  /** The table was made by a search for an opponent. */
  search?: boolean;
  help?: boolean;
  /** The match starts from a position that was set up. */
  arranged?: boolean;
  /** The match waits for its people, until a start event. */
  gather?: boolean;
  /** The match began on a device, which knows its dice secret. */
  imported?: boolean;
  sitters: Record<string, Sitter>;
  /** By seat, the aids that are not the game's default. */
  aids?: Record<string, string>;
  tournament?: Tournament;
}

export interface Sitter {
  kind: "person" | "bot" | "open";
  name?: string;
  level?: number;
  picture?: string;
  /** The person is an outside bot. */
  outside?: boolean;
  /** The open seat is kept for the person with this name and picture. */
  invitation?: "pending" | "declined";
}

export interface SocketMessage extends Partial<Choices> {
  type: "update" | "patch" | "ack" | "pong" | "choices" | "error";
  /** The id of the message that this answers. */
  id?: string;
  events?: unknown[];
  match?: View;
  /** The match's fields that differ once the events are applied. Null removes one. */
  changes?: Record<string, unknown>;
  problem?: Problem;
}

export interface Solver {
  tries: FirstTry[];
  /** The ids of the puzzles that were finished, at any attempt. */
  done: string[];
}

export interface Spot extends Rules, Standing {
  game: "football" | "aeroplane";
  /** The roll that is to be played. */
  roll?: number;
  result?: Result;
}

export interface Standing {
  position?: string;
  turn?: string;
  needs?: "lineup" | "roll" | "move";
  /** Goals, or planes at the finish, by seat. */
  score?: Record<string, number>;
  /** The game's own counters. */
  tally?: unknown;
}

export interface StoredLog extends Transfer {
  /** How many events the whole log has, or 0 if there is no such match. */
  seq: number;
}

export interface StoredProfile {
  person: string;
  items: Item[];
}

export interface Subscription {
  endpoint: string;
  p256dh: string;
  auth: string;
  profile: string;
  name?: string;
  language: string;
}

export interface Threats {
  danger: unknown;
}

export interface Totals {
  luck: number;
  skill: number;
  inaccuracy: number;
  mistake: number;
  blunder: number;
}

export interface Tournament {
  id: string;
  name?: string;
  round: number;
  table: number;
  /** How long the match waits for its people. It is also each seat's reserve for late turns. */
  wait_seconds?: number;
}

export interface Transfer {
  id: string;
  format: number;
  secret: string;
  events: TransferEvent[];
}

export interface TransferEvent {
  /** Empty for a bot or a clock. For a credit, the owner. */
  player: string;
  action_id: string;
  body: unknown;
}

export interface Update {
  events: Event[];
  match: View;
}

export interface View extends Standing, Rules {
  id: string;
  game: "football" | "aeroplane";
  /** How many events the match has. */
  seq: number;
  status: "waiting" | "playing" | "paused" | "over";
  /** The roll that is to be played. */
  roll?: number;
  players: Record<string, Player>;
  /** The match is played between devices. */
  online: boolean;
  /** Hints and the danger switch are allowed. */
  help?: boolean;
  /** A roll or a move has been made. */
  started: boolean;
  updated: string;
  /** When a match without a roll or a move will be deleted, unless it changes. */
  expires?: string;
  /** People are told of their turns: the match is online or rated. */
  notifies?: boolean;
  /** People throw a real die and enter it. */
  real_dice?: boolean;
  /** The server can store nothing for now, so clocks and bots wait. */
  stalled?: boolean;
  /** The tournament that has made the match. */
  tournament?: Tournament;
  /** What the match allows. */
  policy: Policy;
  /** How the result came about. */
  facts?: Facts;
  /** Once it is over, if it counts on the ladder of its one person. */
  challenge?: Challenge;
  /** The playing time. */
  clock?: Countdown;
  /** The time for this turn. */
  timer?: Countdown;
  ask?: Ask;
  hold?: Hold;
  dice?: Dice;
  result?: Result;
  /** The id of the next match. */
  rematch?: string;
  /** The invitation's short code, while a seat is open. */
  code?: string;
  /** The caller's seats. */
  you: string[];
  /** The caller made the match. */
  host?: boolean;
  can_take_back?: boolean;
  can_seat_bots?: boolean;
  /** The caller may still leave their seat, and as the host unseat others. */
  can_leave?: boolean;
  /** The host has taken the caller off the table. */
  unseated?: boolean;
  /** The seat that is kept for the caller. */
  invited?: string;
  /** With invited, the host's seat. */
  inviter?: string;
  /** Only in the reply that makes a new player. */
  token?: string;
}
