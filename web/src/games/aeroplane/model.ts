// The server's words for Aeroplane Chess, and the reading of its notation.

import type { MatchEvent } from "../../api/types";
import type * as wire from "./wire.gen";

export type { Choice, Choices, Leg, Tally } from "./wire.gen";

export const SEATS = ["blue", "yellow", "green", "red"] as const;
export type Seat = (typeof SEATS)[number];

// A plane counts its own steps.
export const BASE = -1;
export const START = 0;
export const LAST_RING_STEP = 50;
export const FINISH = 56;
export const SHORTCUT = { from: 18, to: 30 };

export type PlaneAt = wire.Plane;
export type Detail = wire.Detail;
export type Outcome = NonNullable<Detail["outcome"]>;

export interface Danger extends Partial<wire.Danger> {
  /** Whose planes they are. Without one, it is the seat in turn. */
  seat?: Seat;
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
