import { t } from "../../core/text";
import { detailOf, type Round, type Tally } from "./wire";

/** Where a match for rounds stands. Once it is over there is no clock, and nothing to say. */
export function roundFacts({ number, kicker, scorer, clock }: Round, rounds: number): string[] {
  if (clock === undefined) return [];
  return [
    number > rounds ? t("football.fact.extraRound") : t("football.fact.round", { number, count: rounds }),
    ...(scorer ? [t("football.fact.roundGoal", { seat: t(`football.seat.${scorer}`) })] : []),
    // After a goal by the defender, the last turn is the defender's.
    clock === 0
      ? t("football.fact.lastTurn")
      : t("football.fact.roundClock", { seat: t(`football.seat.${kicker}`), count: clock }),
  ];
}

/** What a move that ends a kick-off means for its round. */
export function roundNews(move: { goal?: string; detail?: unknown; tally?: unknown }): string | undefined {
  const taker = detailOf(move).round;
  if (taker === "level") return t("football.round.level");
  if (taker) return t("football.round.won", { seat: t(`football.seat.${taker}`) });
  const { round } = (move.tally ?? {}) as Partial<Tally>;
  if (!move.goal || !round?.clock) return undefined;
  const task = round.scorer === round.kicker ? "hold" : "answer";
  return t(`football.round.${task}`, { seat: t(`football.seat.${round.kicker}`), count: round.clock });
}
