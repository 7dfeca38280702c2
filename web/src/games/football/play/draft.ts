import { endOf, type Kick, type Run, startOf, type TurnChoices } from "../wire";

/** What a tap on a field would do. A `shoot` does not know whether it is possible, and so cannot tell. */
export type Step = { field: string } & (
  | { does: "choose" }
  | { does: "run"; run: Run }
  | { does: "kick"; kick: Kick }
  | { does: "back" | "bounce" | "unbounce" | "shoot" }
);

/** Where the ball can go next. Nothing is known until the server has answered. Only whoever aims is told of bounces. */
export type Onward = Partial<Pick<TurnChoices, "kicks" | "bounces">>;

/** A turn in the making: a pawn is chosen, then its run is staged, and nothing is played until a kick or the end. */
export interface Draft {
  chosen?: string;
  staged?: { run: Run } & Onward;
  /** The bounces that have been aimed, if there are any. */
  aimed?: ({ field: string } & Onward)[];
}

/** Lists what can be tapped. No field has two meanings at once. */
export function stepsOf(draft: Draft, choices: TurnChoices, ball: string): Step[] {
  const { chosen, staged, aimed } = draft;
  const runners = [...new Set(choices.runs.map((run) => startOf(run.route)))];
  const choose = (field: string): Step => ({ does: "choose", field });
  const kicks = kickSteps(draft, choices);

  if (!onwardOf(draft, choices).kicks) return [];
  if (aimed) return [...aimed.slice(-1).map(({ field }): Step => ({ does: "unbounce", field })), ...kicks];

  if (staged) {
    if (kicks.length > 0) return kicks;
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
  return [...runners.map(choose), ...fetchBall.map(runStep), ...kicks.filter((step) => !runners.includes(step.field))];
}

export const kickStep = (kick: Kick): Step => ({ does: "kick", field: endOf(kick.route), kick });
const runStep = (run: Run): Step => ({ does: "run", field: endOf(run.route), run });

export function onwardOf({ staged, aimed }: Draft, choices: TurnChoices): Onward {
  return aimed?.at(-1) ?? staged ?? choices;
}

/** Returns the kicks that could be played now, whether or not a tap would play them. */
export function kicksOf(draft: Draft, choices: TurnChoices): Kick[] {
  return onwardOf(draft, choices).kicks ?? [];
}

/** Returns all that could be done with the ball now. */
export function kickSteps(draft: Draft, choices: TurnChoices): Step[] {
  const { kicks = [], bounces = [] } = onwardOf(draft, choices);
  return [...kicks.map(kickStep), ...bounces.map((field): Step => ({ does: "bounce", field }))];
}

/** Whether a tap on the grass is meant for the ball. */
export function isKicking(draft: Draft, choices: TurnChoices): boolean {
  return !draft.chosen && (draft.aimed !== undefined || kickSteps(draft, choices).length > 0);
}

/** Returns the kick to the chosen pawn, if there is one. */
export function passOf({ chosen }: Draft, choices: TurnChoices): Kick | undefined {
  return choices.kicks.find((kick) => endOf(kick.route) === chosen);
}

export const bouncesOf = ({ aimed = [] }: Draft): string[] => aimed.map(({ field }) => field);
