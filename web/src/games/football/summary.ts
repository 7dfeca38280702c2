import type { MatchEvent, Setup, Standing } from "../../api/types";
import { t } from "../../core/text";
import type { Score } from "../contract";
import { optionOf } from "../options";
import { parsePosition, pawnOn, receptionBy } from "./position";
import { detailOf, endOf, type Tally } from "./wire";

export function remark(move: MatchEvent): string {
  const { run, ball, own_goal } = detailOf(move);
  if (move.goal === "none") return t("football.result.shotClock");
  if (move.goal) return t(own_goal ? "football.result.ownGoal" : "football.result.goal");
  if (move.move === "pass") return t("football.result.stuck");
  if (move.move?.startsWith("=")) return t("football.result.lineUp");

  const position = parsePosition(move.position ?? "");
  if (ball.length === 0)
    return endOf(run) === position.ball ? t("football.result.takesBall") : t("football.result.run");
  const receiver = pawnOn(position, position.ball);
  if (receiver) return t(`football.result.${receptionBy(receiver, move.seat)}`);
  if (ball.length > 2) return t("football.result.bounce");
  return run.length > 0 ? t("football.result.runAndKick") : t("football.result.kick");
}

export function score(standing: Standing, seat: string): Score {
  return { text: String(standing.score[seat] ?? 0) };
}

export function facts(standing: Standing, match: Setup): string[] {
  const { turns_left, shot_clock } = (standing.tally ?? {}) as Tally;
  const goals = Number(optionOf(match.options, "goals"));
  const margin = Number(optionOf(match.options, "margin"));
  return [
    goals > 0 && t("football.fact.goals", { count: goals }),
    goals > 0 && margin > 1 && t("football.fact.margin", { count: margin }),
    turns_left !== undefined && t("football.fact.turnsLeft", { count: turns_left }),
    shot_clock !== undefined && t("football.fact.shotClock", { count: shot_clock }),
  ].filter((fact) => fact !== false);
}
