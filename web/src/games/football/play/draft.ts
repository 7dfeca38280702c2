import { endOf, type Kick, type Run, startOf, type TurnChoices } from "../wire";

/** What a tap on a field would do. */
export type Step = { field: string } & (
  | { does: "choose" }
  | { does: "run"; run: Run }
  | { does: "kick"; kick: Kick }
  | { does: "back" }
);

/** A turn in the making: a pawn is chosen, then its run is staged, and nothing is played until a kick or the end. */
export interface Draft {
  chosen?: string;
  /** Its kicks are missing until the pawn has arrived and the server has listed them. */
  staged?: { run: Run; kicks?: Kick[] };
}

/** Lists what can be tapped. No field has two meanings at once. */
export function stepsOf({ chosen, staged }: Draft, choices: TurnChoices, ball: string): Step[] {
  const runners = [...new Set(choices.runs.map((run) => startOf(run.route)))];
  const choose = (field: string): Step => ({ does: "choose", field });

  if (staged) {
    if (!staged.kicks) return [];
    if (staged.kicks.length > 0) return staged.kicks.map(kickStep);
    const origin = startOf(staged.run.route);
    return [{ does: "back", field: origin }, ...runners.filter((field) => field !== origin).map(choose)];
  }

  // The first tap on a team-mate only ever chooses it. Passing to it takes a second.
  if (chosen) {
    const pass = passOf({ chosen }, choices);
    return [
      pass ? kickStep(pass) : { does: "back", field: chosen },
      ...(choices.must_kick ? [{ does: "back", field: ball } as const] : []),
      ...runners.filter((field) => field !== chosen).map(choose),
      ...choices.runs.filter((run) => startOf(run.route) === chosen).map(runStep),
    ];
  }

  const fetchBall = choices.runs
    .filter((run) => endOf(run.route) === ball)
    .toSorted((a, b) => a.route.length - b.route.length)
    .slice(0, 1);
  return [
    ...runners.map(choose),
    ...fetchBall.map(runStep),
    ...choices.kicks.map(kickStep).filter((step) => !runners.includes(step.field)),
  ];
}

export const kickStep = (kick: Kick): Step => ({ does: "kick", field: endOf(kick.route), kick });
const runStep = (run: Run): Step => ({ does: "run", field: endOf(run.route), run });

/** Returns the kicks that could be played now, whether or not a tap would play them. */
export function kicksOf({ staged }: Draft, choices: TurnChoices): Kick[] {
  return staged ? (staged.kicks ?? []) : choices.kicks;
}

/** Returns the kick to the chosen pawn, if there is one. */
export function passOf({ chosen }: Draft, choices: TurnChoices): Kick | undefined {
  return choices.kicks.find((kick) => endOf(kick.route) === chosen);
}
