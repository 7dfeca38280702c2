import type { MatchEvent, Spot } from "../api/types";
import { listOf, t } from "../core/text";
import type { Marks } from "../games/contract";
import { games, scoreText } from "../games/index";
import { named, sentences } from "./words";

/** What sentences call a seat. */
export type Naming = (seat: string) => string;

/** Tells a roll or a move. The spot is the one before it or after it. */
export function tellPlay(event: MatchEvent, spot: Spot, nameOf: Naming): string {
  const { seat = "", roll = 0, move = "" } = event;
  if (event.type === "roll") return t("access.rolled", { name: nameOf(seat), roll });
  return sentences(
    named(nameOf(seat), games[spot.game].speech.move({ ...event, seat, move }, spot)),
    event.auto && t("access.byBot"),
    event.goal && event.score && tellScore({ ...spot, score: event.score }, nameOf),
  );
}

/** Tells whom a goal counts for, and the score after it. */
export function tellGoal({ goal = "", score, tally }: MatchEvent, spot: Spot, nameOf: Naming): string {
  return sentences(t("goal.for", { name: nameOf(goal) }), score && tellScore({ ...spot, score, tally }, nameOf));
}

export function tellScore(spot: Spot, nameOf: Naming): string {
  const scores = spot.seats.map((seat) => `${nameOf(seat)} ${scoreText(games[spot.game], spot, seat)}`);
  return t("access.score", { scores: listOf(scores) });
}

/** Tells what the coach draws for the seat in turn. */
export function tellMarks({ advice, danger }: Marks, spot: Spot): string {
  const { speech } = games[spot.game];
  const seat = spot.turn ?? "";
  return sentences(
    Boolean(danger) && speech.threats(danger, spot, seat),
    advice && t("access.advice", { what: speech.move({ ...advice, seat }, spot) }),
  );
}
