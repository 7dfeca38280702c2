import type { GameName, Illegal, Match, MatchEvent, Need, Preview, Setup, Standing } from "../api/types";
import type { Area, Kit } from "../print/kit";
import type { Lesson } from "./lesson";
import type { Speech } from "./speech";

/** All that the site knows of a game. A game knows no rules: it draws what the server tells it. */
export interface Game {
  name: GameName;

  /** A still picture of a match, or without one an inviting position for the front page. */
  picture(match?: Setup & Standing): SVGSVGElement;
  /** A seat's piece, small, for lists and the scoreboard. */
  emblem(seat: string): SVGSVGElement;
  createBoard(table: Table): Board;
  speech: Speech;

  /** What a move did, in a few words, for the move list: "Captures Red". */
  remark(move: MatchEvent): string;
  /** What a move means to the people at one device. */
  news(move: MatchEvent, audience: Audience): News;
  /** A seat's score as the scoreboard shows it. */
  score(standing: Standing, seat: string): Score;
  /** Short facts about the match as it stands: "First to 3", "Shot clock 4". */
  facts(standing: Standing, match: Setup, nameOf: (seat: string) => string): string[];
  /** The round in play and its clock, very short, if the match has rounds. */
  round?(standing: Standing, match: Setup): string | undefined;
  /** The seats in their order of finishing, if the match was played for places. */
  places?(match: Match): string[];
  /** The seat that plays in a team with this one. */
  partner?(match: Setup, seat: string): string | undefined;

  /** The seats that play when nothing else is chosen. The first is the player's own. */
  usualSeats: string[];
  /** The options of a small child's game. */
  childOptions: string;
  /** The aids that a seat can have, if the game has a choice of them. */
  aids?(): AidsChoice[];
  options: OptionGroup[];
  presets: Preset[];
  /** How many lessons its book has. The front page shows that without loading them. */
  lessonCount: number;
}

/** What only the extra pages need of a game. It is apart, so that the first page loads neither it nor its messages. */
export interface Book {
  rules(): RulesSection[];
  lessons(): Lesson[];
  /** The game on paper, with the choice of its pitch option if it has one. */
  printKit(area: Area, pitch?: OptionChoice): Kit;
  /** Lets a position be set up by hand. It reports each change, and the server says if that is possible. */
  createEditor(start: Setup & Standing, onChange: (edited: Edited) => void): Editor;
}

/** A position as it has been set up, which may be one that the rules refuse. */
export type Edited = Pick<Setup, "options" | "pitch" | "seats"> & { position: string; turn: string };

export interface Editor {
  element: SVGSVGElement;
  /** Who is to move, and whatever else cannot be set on the board itself. */
  controls: HTMLElement;
}

/** The coach's drawings on the board. They take no input and hide no target. */
export interface Marks {
  /** A move of the seat in turn, in the scene that is shown: a hint, a better move, a lesson's solution. */
  advice?: { move: string; detail?: unknown };
  /** What the server's Danger gave. */
  danger?: unknown;
}

export interface Audience {
  /** The seats that they play. Somebody who only watches has none. */
  seats: string[];
  nameOf(seat: string): string;
}

export interface News {
  text: string;
  /** A dull move goes by quickly. A vital one befell the audience, who must not miss it. */
  weight: "dull" | "notable" | "vital";
}

export interface Score {
  text: string;
  /** The score with its unit, where the number alone could be taken for something else. */
  inWords?: string;
  /** How far along the seat is, from 0 to 1, in a game that is a race. */
  progress?: number;
}

/** How much a seat is shown of what it could play: everything, a few moves, or only what it has aimed. */
export type Aids = "all" | "few" | "aim";

export interface AidsChoice {
  value: Aids;
  label: string;
  hint: string;
}

/** One question on the new-match page. */
export interface OptionGroup {
  id: string;
  label: string;
  hint?: string;
  /** House rules are folded away deeper than the other options. */
  houseRule: boolean;
  /** The first choice is the default, unless this names another's value. */
  usual?: string;
  /** The answers that make sense with these seats in play. With fewer than two, the question is not asked. */
  choices(seats: string[]): OptionChoice[];
  /** A page on which to make further answers. */
  editor?: { label: string; path: string };
}

export interface OptionChoice {
  /** The options that it stands for, as the server reads them: "goals=3". */
  value: string;
  label: string;
  /** The drawing to play on, if it is not built in. */
  pitch?: string;
  /** Explains it while it is chosen. */
  hint?: string;
  /** Lets the number in its value be any from 1 to `most`. */
  amount?: { most: number; question: string; label(count: number): string };
  /** Why it cannot be played as it is. */
  fault?: string;
  /** The page on which to change it, in place of its group's. */
  editor?: OptionGroup["editor"];
  /** It is not in the rulebook, though the rest of its group is. */
  houseRule?: boolean;
  picture?: () => SVGSVGElement;
}

/** Sets several answers at once. The other house rules go back to their defaults. */
export interface Preset {
  id: string;
  label: string;
  /** Choices' values by group id. */
  values: Record<string, string>;
}

export interface RulesSection {
  title: string;
  rules: Rule[];
}

export interface Rule {
  number: number;
  title: string;
  /** What the printed rulebook says. A rule that is only a ruling has none. */
  printed?: string;
  /** How Playfield settles what the rulebook leaves open. */
  ruling?: string;
  diagram?: { picture: SVGSVGElement; caption: string };
}

/** What a board can ask of the match page. */
export interface Table {
  /** The match when the board was made; only what never changes is of use: options, pitch, seats. */
  match: Setup & Standing;
  /** The seat to draw at the bottom. */
  bottom: string;
  /** Replaces the line that tells what to do next. It stands until the offer ends. */
  prompt(text: string, tone?: "warning"): void;
  /** Says why not, in a bubble that points at an element. An Illegal is put in words by its `reason`. */
  explain(why: Illegal | string, at: Element): void;
  /** Shows a banner across the board. If it is about a move that scored, the page says for whom. */
  announce(text: string, goal?: MatchEvent): Promise<void>;
}

/**
 * The page calls one method at a time, and waits for `animate`. It calls `show` first, and again after a
 * take-back, a catch-up or a refused move.
 */
export interface Board {
  /** Scaled by the page to fit the space there is. While it has the focus, an offer can be met by keys alone. */
  element: SVGSVGElement;
  /** The die or the buttons, which the page puts beside the prompt. */
  controls: HTMLElement;
  /** Draws a scene at once, dropping anything half done. */
  show(scene: Scene): void;
  /** Plays a roll or a move, and ends showing the scene after it. */
  animate(event: MatchEvent, after: Scene): Promise<void>;
  /** Takes input for one action, until the offer's signal aborts. */
  offer(offer: Offer): void;
  /** Replaces the coach's marks. `show` and a move's `animate` clear them. */
  mark(marks: Marks): void;
}

export interface Scene {
  standing: Standing;
  /** The roll that waits to be played. */
  roll?: number;
  lastMove?: MatchEvent;
  /** The position that the last move was played in. */
  before?: string;
  /** The moves whose traces stay on the board, if not the last one alone. */
  recent?: MatchEvent[];
}

/** A person's turn to act. Only the first `roll` or `play` counts, and it aborts the signal. */
export interface Offer {
  seat: string;
  needs: Need;
  aids: Aids;
  signal: AbortSignal;
  /** False after a take-back or a refusal, when an only move must wait for a tap. */
  autoplay: boolean;
  /** The legal choices. These two retry while offline, and never settle once the signal has aborted. */
  choices<Choices>(begun?: string): Promise<Choices>;
  preview(move: string): Promise<Preview>;
  /** Whether those two would have to wait for a lost connection. */
  offline?(): boolean;
  /** The move that was made here and then taken back. */
  withdrawn?: string;
  /** What `keep` was last given in this turn, before a reload or a replay. */
  kept?: string;
  /** Notes how far the turn has been made, or with nothing that it is untouched. */
  keep?(draft: string | undefined): void;
  roll(): void;
  play(move: string): void;
}
