// The points that a profile gave away in each of its reviewed matches.

import { tokens } from "../../api/keys";
import { loadHistories } from "../../api/lists";
import type { GameName, PastMatch } from "../../api/types";
import { putValue, valuesUnder } from "../../people/items";
import type { Analysis } from "./analysis";

export interface GivenAway {
  /** When the match ended. */
  at: string;
  /** Percentage points, in all of the moves. */
  points: number;
  moves: number;
}

/** Below this, one slip would be the whole figure. */
const MIN_MOVES = 5;

/** Returns what keeps a finished review's figure, once. The history knows which seat was the profile's, and whether it counts. */
export function givenAwayKeeper(id: string, signal: AbortSignal): (analysis: Analysis) => void {
  const [token] = tokens();
  const past = new Promise<PastMatch>((resolve) => {
    loadHistories(signal, (histories) => {
      const found = histories.flatMap(({ matches }) => matches).find((match) => match.id === id);
      if (found) resolve(found);
    }).catch(() => {});
  });
  return (analysis) => void past.then((match) => keep(match, analysis, token));
}

function keep({ id, game, ended, you, uncounted }: PastMatch, analysis: Analysis, token: string): void {
  if (you?.length !== 1 || uncounted || !analysis.totals) return;
  const own = analysis.judged.filter((_, number) => {
    const move = analysis.move(number);
    return move?.seat === you[0] && !move?.auto && move?.move !== "pass";
  });
  if (own.length < MIN_MOVES) return;
  const points = Math.round(1e4 * own.reduce((sum, { loss }) => sum + loss, 0)) / 100;
  putValue(`reviews.${game}/${id}`, { at: ended, points, moves: own.length } satisfies GivenAway, 1, token);
}

/** The earliest first. */
export function givenAwayIn(game: GameName): GivenAway[] {
  const isSound = (each?: GivenAway): each is GivenAway =>
    Number.isFinite(each?.points) && Number(each?.moves) > 0 && Number.isFinite(Date.parse(each?.at ?? ""));
  return Object.values(valuesUnder<GivenAway>(`reviews.${game}/`))
    .filter(isSound)
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}
