// A kick that is aimed leg by leg. The server is asked for one leg at a time, so the page holds no route that it could give away.

import type { Illegal } from "../../../api/types";
import type { Offer } from "../../contract";
import { cellOf, type Pitch } from "../pitch";
import { type Position, pawnOn } from "../position";
import { endOf, type TurnChoices } from "../wire";
import type { Onward, Step } from "./draft";

const MOST_BOUNCES = 2;
export const TOO_MANY_BOUNCES: Illegal = { reason: "too-many-bounces", rule: 11, message: "" };

export const isLastLeg = (bounces: string[]): boolean => bounces.length >= MOST_BOUNCES;

/** Asks where the ball can go after a run, which may be empty. Whoever aims is told only of the leg after these bounces. */
export async function askOnward(offer: Offer, run: string, bounces: string[] = []): Promise<Required<Onward>> {
  const answer = await offer.choices<TurnChoices>(offer.aids === "aim" ? [run, ...bounces, ""].join(":") : run);
  return { kicks: answer.kicks, bounces: answer.bounces ?? [] };
}

/** Asks how a turn can begin. */
export async function askTurn(offer: Offer): Promise<TurnChoices> {
  const choices = await offer.choices<TurnChoices>();
  return offer.aids === "aim" && choices.kicks.length > 0 ? { ...choices, ...(await askOnward(offer, "")) } : choices;
}

/** The red fields that a side attacks. */
export function goalFor(side: string, { fields }: Pitch): string[] {
  const halfway = fields.find(({ kind }) => kind === "white")?.row ?? 0;
  return fields
    .filter(({ kind, row }) => kind === "red" && row > halfway === (side === "home"))
    .map(({ name }) => name);
}

/** Makes every field of the goal a target, so that those which the ball can reach do not stand out. */
export function veil(steps: Step[], goal: string[]): Step[] {
  return [
    ...steps.filter(({ field }) => !goal.includes(field)),
    ...goal.map((field): Step => ({ does: "shoot", field })),
  ];
}

/** Says why the leg after these bounces cannot end on a field, without a word about other routes. */
export function whyNot(
  field: string,
  bounces: string[],
  { kicks = [] }: Onward,
  position: Position,
  pitch: Pitch,
): Illegal {
  const from = bounces.at(-1) ?? position.ball;
  if (isLastLeg(bounces) && pitch.kindAt(cellOf(field)) === "blue") return TOO_MANY_BOUNCES;
  if (field === position.ball) return { reason: "kick-goes-nowhere", rule: 14, message: "" };
  const reached = [...kicks.map(({ route }) => endOf(route)), position.ball];
  const at = reached.find((end) => pawnOn(position, end) && liesBetween(from, end, field));
  return at ? { reason: "ball-blocked", rule: 12, at, message: "" } : { reason: "not-straight", rule: 10, message: "" };
}

function liesBetween(from: string, middle: string, to: string): boolean {
  const [a, b, c] = [cellOf(from), cellOf(middle), cellOf(to)];
  const [first, second] = [
    { x: b.column - a.column, y: b.row - a.row },
    { x: c.column - b.column, y: c.row - b.row },
  ];
  return first.x * second.y === first.y * second.x && first.x * second.x + first.y * second.y > 0;
}
