import { sentence, sentences } from "../../../access/words";
import { listOf, type MessageKey, t } from "../../../core/text";
import type { Move } from "../../speech";
import { cellOf } from "../pitch";
import { type Pawn, type Position, parseTeam, pawnOn } from "../position";
import { roundNews } from "../rounds";
import { type Detail, detailOf, endOf, startOf } from "../wire";

export function pawnName({ field, side, keeper }: Pawn): string {
  return t(keeper ? "access.football.keeper" : "access.football.player", { field, seat: t(`football.seat.${side}`) });
}

export function tellTeam([keeper, ...others]: Pawn[]): string {
  if (!keeper) return t("access.football.noTeam");
  return t("access.football.team", { keeper: keeper.field, others: listOf(others.map(({ field }) => field)) });
}

export function tellBall(position: Position): string {
  const holder = pawnOn(position, position.ball);
  return holder
    ? t("access.football.held", { pawn: pawnName(holder) })
    : t("access.football.free", { field: position.ball });
}

export function tellMove(move: Move, position: Position): string {
  if (move.move.startsWith("=")) return tellTeam(parseTeam(move.move, "home"));
  const told = move.move === "pass" ? t("football.prompt.stuck") : tellRoutes(detailOf(move), position, move.goal);
  const news = roundNews(move);
  return sentences(told, move.goal === "none" && t("football.announce.shotClock"), news && sentence(news));
}

/** The position may be the one before the turn or after it. */
export function tellRoutes({ run, ball, own_goal }: Detail, position: Position, goal?: string): string {
  const runner = pawnOn(position, endOf(run)) ?? pawnOn(position, startOf(run));
  const pawns = position.pawns.map((pawn) => (pawn === runner ? { ...pawn, field: endOf(run) } : pawn));
  const after = { pawns, ball: endOf(ball) || position.ball };
  const boards = listOf(ball.slice(1, -1));
  const scored = own_goal || (goal && goal !== "none");
  return sentences(
    run.length > 0 &&
      t(runner?.keeper ? "access.football.run.keeper" : "access.football.run.player", {
        from: startOf(run),
        to: endOf(run),
      }),
    ball.length > 0 &&
      t(boards ? "access.football.bounce" : "access.football.kick", { from: startOf(ball), to: endOf(ball), boards }),
    scored
      ? sentence(t(own_goal ? "football.result.ownGoal" : "football.result.goal"))
      : (ball.length > 0 || endOf(run) === after.ball) && pawnOn(after, after.ball) && tellBall(after),
  );
}

export function listed(key: MessageKey, fields: string[]): string | false {
  return fields.length > 0 && t(key, { fields: fieldList(fields) });
}

/** Lists fields by column, with three or more in a line as a range. */
export function fieldList(fields: string[]): string {
  const place = (field: string): number => cellOf(field).column * 100 + cellOf(field).row;
  const stretches: string[][] = [];
  for (const field of [...new Set(fields)].sort((a, b) => place(a) - place(b))) {
    const stretch = stretches.at(-1);
    if (stretch && place(endOf(stretch)) + 1 === place(field)) stretch.push(field);
    else stretches.push([field]);
  }
  const range = (stretch: string[]): string =>
    t("access.football.range", { from: startOf(stretch), to: endOf(stretch) });
  return listOf(stretches.flatMap((stretch) => (stretch.length > 2 ? range(stretch) : stretch)));
}
