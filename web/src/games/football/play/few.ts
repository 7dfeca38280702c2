import { cellOf } from "../pitch";
import { startOf } from "../wire";
import type { Step } from "./draft";

/** A pawn can follow a kick of this length. */
const SHORT = 3;

/** Picks the steps that a small child is shown: the ball if it can be fetched, else a few dots, a pass and any goal, else the pawns. */
export function fewOf(steps: Step[], kicks: Step[], ball: string, side: string): Step[] {
  const fetches = steps.filter(({ does, field }) => does === "run" && field === ball);
  const goals = steps.filter((step) => step.does === "kick" && step.kick.goal);
  const moves = steps.filter((step) => step.does === "run" || (step.does === "kick" && !step.kick.outcome));
  const forward = side === "home" ? 1 : -1;
  const receiver = foremostReceiver(kicks, forward);
  const few = [...goals, ...steps.filter(({ field }) => field === receiver), ...onePerDirection(moves, forward)];
  const safe = steps.filter((step) => step.does !== "kick" || !step.kick.own_goal);
  return [fetches, few, safe].find((some) => some.length > 0) ?? steps;
}

/** A pass along a straight line is one that a child can see. */
function foremostReceiver(kicks: Step[], forward: number): string | undefined {
  const passes = kicks.filter(
    (step) => step.does === "kick" && step.kick.outcome === "pass" && step.kick.route.length === 2,
  );
  return passes.toSorted((a, b) => (cellOf(b.field).row - cellOf(a.field).row) * forward)[0]?.field;
}

/** Keeps the longest short move in each straight direction, and no kick backwards. */
function onePerDirection(steps: Step[], forward: number): Step[] {
  const longest = new Map<string, { step: Step; length: number }>();
  for (const step of steps) {
    const route = step.does === "kick" ? step.kick.route : step.does === "run" ? step.run.route : [];
    const [from, to] = [cellOf(startOf(route)), cellOf(step.field)];
    const [across, along] = [to.column - from.column, (to.row - from.row) * forward];
    const length = Math.max(Math.abs(across), Math.abs(along));
    const straight = across * along === 0 || Math.abs(across) === Math.abs(along);
    if (!straight || length > SHORT || (step.does === "kick" && (along < 0 || route.length > 2))) continue;
    const direction = `${Math.sign(across)},${Math.sign(along)}`;
    if (length > (longest.get(direction)?.length ?? 0)) longest.set(direction, { step, length });
  }
  return [...longest.values()].map(({ step }) => step);
}
