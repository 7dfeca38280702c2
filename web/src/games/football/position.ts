import { type Detail, endOf, type Side, startOf } from "./wire";

export interface Pawn {
  field: string;
  side: Side;
  keeper: boolean;
}

export interface Position {
  pawns: Pawn[];
  ball: string;
}

/** Reads "f2,c5,e6,f8,g6/-/f8/away". */
export function parsePosition(text: string): Position {
  const [home = "-", away = "-", ball = ""] = text.split("/");
  return { pawns: [...parseTeam(home, "home"), ...parseTeam(away, "away")], ball };
}

/** Reads one side's fields, keeper first, from a position or a line-up. */
export function parseTeam(text: string, side: Side): Pawn[] {
  return (text.match(/[a-z]\d+/g) ?? []).map((field, i) => ({ field, side, keeper: i === 0 }));
}

export function writePosition({ pawns, ball }: Position, turn: Side): string {
  const team = (side: Side): string[] => pawns.filter((pawn) => pawn.side === side).map((pawn) => pawn.field);
  return [team("home"), team("away"), ball, turn].join("/");
}

export function pawnOn(position: Position, field: string): Pawn | undefined {
  return position.pawns.find((pawn) => pawn.field === field);
}

/** Where a move left the pieces. The position after a goal does not say, since it is empty for the next line-ups. */
export function asTheyFell(before: Position, { run, ball }: Detail): Position {
  const pawns = before.pawns.map((pawn) => (pawn.field === startOf(run) ? { ...pawn, field: endOf(run) } : pawn));
  return { pawns, ball: endOf(ball) || before.ball };
}
