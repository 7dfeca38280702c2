// The server's words for Aeroplane Chess, and the reading of its notation.

import type { Illegal, MatchEvent } from "../../api/types";

export const SEATS = ["blue", "yellow", "green", "red"] as const;
export type Seat = (typeof SEATS)[number];

// A plane counts its own steps.
export const BASE = -1;
export const START = 0;
export const LAST_RING_STEP = 50;
export const FINISH = 56;
export const SHORTCUT = { from: 18, to: 30 };

export interface PlaneAt {
  seat: Seat;
  step: number;
}

export interface Leg {
  kind: "takeoff" | "forward" | "back" | "jump" | "flight";
  /** Every step that the plane touches, without the one that it leaves. */
  steps: number[];
  /** The enemies that go to base when the leg ends. */
  captured?: PlaneAt[];
}

export type Outcome =
  | "stop"
  | "recall"
  | "pass"
  | "crash"
  | "capture"
  | "perch"
  | "turnBack"
  | "bounce"
  | "finish"
  | "flight"
  | "jump"
  | "takeoff";

/** What a move does. A pass and a stop have no legs. */
export interface Detail {
  from: number;
  legs?: Leg[];
  crashed?: boolean;
  perched?: boolean;
  turned_back?: boolean;
  bounced?: boolean;
  /** The mover's own planes that a third 6 sends to base. */
  recalled?: PlaneAt[];
  /** A plain move has none. */
  outcome?: Outcome;
}

export interface Choice {
  move: string;
  detail: Detail;
}

export interface Choices {
  may_stop: boolean;
  moves: Choice[];
  stuck: { step: number; illegal: Illegal }[];
}

/** The chance of each of a seat's planes to be hit before its next turn. */
export interface Danger {
  /** Without one, it is the seat in turn. */
  seat?: Seat;
  planes?: { step: number; chance: number }[];
}

export interface Tally {
  finished?: Seat[];
}

export interface Position {
  planes: PlaneAt[];
  perched?: PlaneAt;
}

/** The move that declines an extra roll. */
export const STOP = "stop";

/** Reads a position such as `b,b,0,29/-/b,3,3,56/-/blue@29`. */
export function readPosition(text: string): Position {
  const parts = text.split("/");
  const planes = SEATS.flatMap((seat, index) =>
    (parts[index]?.match(/b|\d+/g) ?? []).map((step) => ({ seat, step: step === "b" ? BASE : Number(step) })),
  );
  const [, seat, step] = text.match(/(\w+)@(\d+)/) ?? [];
  return { planes, perched: seat ? { seat: seat as Seat, step: Number(step) } : undefined };
}

export function writePosition(planes: PlaneAt[], turn: Seat): string {
  const rising = planes.toSorted((a, b) => a.step - b.step);
  const stepsOf = (seat: Seat): string[] =>
    rising.filter((plane) => plane.seat === seat).map(({ step }) => stepText(step));
  return [...SEATS.map((seat) => stepsOf(seat).join(",") || "-"), turn].join("/");
}

export function stepText(step: number): string {
  return step === BASE ? "b" : String(step);
}

/** Returns the roll of a move such as `3:7-10`. A stop has none. */
export function rollOf(move: string): number | undefined {
  return Number.parseInt(move, 10) || undefined;
}

export function detailOf(event: MatchEvent): Detail | undefined {
  return event.detail as Detail | undefined;
}

export function lastStepOf(detail: Detail): number {
  return detail.legs?.at(-1)?.steps.at(-1) ?? detail.from;
}

export function victimsOf(detail: Detail): PlaneAt[] {
  return detail.legs?.flatMap((leg) => leg.captured ?? []) ?? [];
}
