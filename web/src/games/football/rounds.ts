import type { Setup, Standing } from "../../api/types";
import { t } from "../../core/text";
import { optionOf } from "../options";
import { detailOf, type Round, type Tally } from "./wire";

export const roundOf = ({ tally }: { tally?: unknown }): Round | undefined => (tally as Tally | undefined)?.round;

/** A match's only round needs no name. */
function roundName({ number }: Round, { options }: Setup): string[] {
  const count = Number(optionOf(options, "rounds"));
  if (number > count) return [t("football.fact.extraRound")];
  return count > 1 ? [t("football.fact.round", { number, count })] : [];
}

/** Where a match for rounds stands. Once it is over there is no clock, and nothing to say. */
export function roundFacts(standing: Standing, match: Setup, nameOf: (seat: string) => string): string[] {
  const round = roundOf(standing);
  if (round?.clock === undefined) return [];
  const { kicker, scorer, clock: count } = round;
  const task = !scorer ? "score" : scorer === kicker ? "hold" : "answer";
  // After a goal by the defender, the last turn is the defender's.
  const clock =
    count === 0 ? t("football.fact.lastTurn") : t(`football.fact.roundClock.${task}`, { seat: nameOf(kicker), count });
  return [...roundName(round, match), clock];
}

export function briefRound(standing: Standing, match: Setup): string | undefined {
  const round = roundOf(standing);
  if (round?.clock === undefined) return undefined;
  return [...roundName(round, match), t("football.option.turns", { count: round.clock })].join(" · ");
}

/** Who took the round that a move ended, and why. */
export function roundResult(move: { detail?: unknown }): string | undefined {
  const { round: taker, by_time } = detailOf(move);
  const how = by_time ? ".byTime" : "";
  if (taker === "level") return t(`football.round.level${how}`);
  return taker && t(`football.round.won${how}`, { seat: t(`football.seat.${taker}`) });
}

/** What a move that ends a kick-off means for its round. */
export function roundNews(move: { goal?: string; detail?: unknown; tally?: unknown }): string | undefined {
  const round = roundOf(move);
  if (!move.goal || !round?.second || !round.clock) return roundResult(move);
  const task = round.scorer === round.kicker ? "hold" : "answer";
  return t(`football.round.${task}`, { seat: t(`football.seat.${round.kicker}`), count: round.clock });
}
