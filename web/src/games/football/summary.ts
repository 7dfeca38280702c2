import type { MatchEvent, Setup, Standing } from "../../api/types";
import { t } from "../../core/text";
import type { News, Score } from "../contract";
import { optionOf } from "../options";
import { roundFacts, roundOf, roundResult } from "./rounds";
import { detailOf, type Tally } from "./wire";

export const remark = (move: MatchEvent): string => [outcomeText(move), roundResult(move)].filter(Boolean).join(" · ");

/** No move is dull, since each changes what the other side must guard against. */
export function news(move: MatchEvent): News {
  return { text: remark(move), weight: move.goal ? "vital" : "notable" };
}

export function outcomeText(move: MatchEvent): string {
  const { run, ball, outcome } = detailOf(move);
  if (outcome) return t(`football.result.${outcome}`);
  if (ball.length === 0) return t("football.result.run");
  return run.length > 0 ? t("football.result.runAndKick") : t("football.result.kick");
}

export function score(standing: Standing, seat: string): Score {
  const count = standing.score[seat] ?? 0;
  return { text: String(count), inWords: roundOf(standing) && t("football.option.rounds", { count }) };
}

export function facts(standing: Standing, match: Setup, nameOf: (seat: string) => string): string[] {
  const { turns_left, shot_clock } = (standing.tally ?? {}) as Tally;
  const goals = Number(optionOf(match.options, "goals"));
  const margin = Number(optionOf(match.options, "margin"));
  return [
    ...roundFacts(standing, match, nameOf),
    goals > 0 && t("football.fact.goals", { count: goals }),
    goals > 0 && margin > 1 && t("football.fact.margin", { count: margin }),
    turns_left !== undefined && t("football.fact.turnsLeft", { count: turns_left }),
    shot_clock !== undefined && t("football.fact.shotClock", { count: shot_clock }),
  ].filter((fact) => fact !== false);
}
