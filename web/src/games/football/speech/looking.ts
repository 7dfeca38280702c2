import { named, sentences } from "../../../access/words";
import { listOf, t } from "../../../core/text";
import { cellOf, nameOf, type Pitch } from "../pitch";
import { type Position, pawnOn } from "../position";
import { type Danger, detailOf, endOf, SIDES } from "../wire";
import { fieldList, pawnName, tellBall, tellRoutes, tellTeam } from "./moves";

export function tellPieces(pitch: Pitch, position: Position): string {
  const teams = SIDES.map((side) =>
    named(t(`football.seat.${side}`), tellTeam(position.pawns.filter((pawn) => pawn.side === side))),
  );
  const corner = nameOf({ column: pitch.columns - 1, row: pitch.rows - 1 });
  return sentences(...teams, tellBall(position), t("access.football.size", { corner, seat: t("football.seat.home") }));
}

function thingsOn(position: Position, field: string): string[] {
  const pawn = pawnOn(position, field);
  return [pawn && pawnName(pawn), field === position.ball && t("access.football.ball", { field })].filter(
    (thing) => typeof thing === "string",
  );
}

export function tellField(pitch: Pitch, position: Position, field: string): string | undefined {
  const kind = pitch.fields.find(({ name }) => name === field)?.kind;
  return kind && named(field, [t(`access.football.kind.${kind}`), ...thingsOn(position, field)]);
}

/** Tells the neighbours of a field, and the first thing along each line from it. */
export function tellAround(pitch: Pitch, position: Position, field: string): string | undefined {
  const here = tellField(pitch, position, field);
  if (!here) return undefined;
  const neighbours = (of: string): string[] =>
    pitch.lines.map((line) => line.map(nameOf)).flatMap(([a = "", b = ""]) => (a === of ? b : b === of ? a : []));
  const look = (from: string, to: string): string[] => {
    const [things, a, b] = [thingsOn(position, to), cellOf(from), cellOf(to)];
    const next = nameOf({ column: 2 * b.column - a.column, row: 2 * b.row - a.row });
    return things.length === 0 && neighbours(to).includes(next) ? look(to, next) : things;
  };
  const things = neighbours(field).flatMap((neighbour) => look(field, neighbour));
  return sentences(
    here,
    t("access.football.lines", { fields: listOf(neighbours(field).sort()) }),
    things.length > 0 && t("access.football.along", { things: listOf(things) }),
  );
}

export function tellThreats({ shots }: Danger, position: Position): string {
  const details = shots.map((shot) => detailOf({ detail: shot }));
  if (!details[0]) return t("access.football.safe");
  const fields = fieldList(details.map(({ ball }) => endOf(ball)));
  return t("access.football.threat", { fields, what: tellRoutes(details[0], position) });
}

export function tellOverview(position: Position): string {
  const ball = cellOf(position.ball);
  const away = (field: string): number => Math.hypot(cellOf(field).column - ball.column, cellOf(field).row - ball.row);
  const byDistance = position.pawns.toSorted((a, b) => away(a.field) - away(b.field));
  const nearest = SIDES.flatMap((side) => byDistance.find((pawn) => pawn.side === side) ?? []).map(pawnName);
  return sentences(tellBall(position), nearest.length > 0 && t("access.football.nearest", { pawns: listOf(nearest) }));
}
