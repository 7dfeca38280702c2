import { cellOf, type Field, type Kind, type Pitch } from "../pitch";
import type { Pawn, Position } from "../position";
import { SIDES, type Side } from "../wire";

/** Where each pawn would like to stand, as shares of the way from the centre to the side and to its goal. */
const PLACES = [
  { across: 0, back: 0.8 },
  { across: -0.5, back: 0.6 },
  { across: 0.5, back: 0.6 },
  { across: -0.25, back: 0.35 },
  { across: 0.25, back: 0.35 },
];

/** Puts on the pitch any side that is missing, so that there is something to move about. */
export function withBothSides(pitch: Pitch, position?: Position): Position {
  const centre = pitch.fields.find((field) => field.kind === "white");
  const pawns = [...(position?.pawns ?? [])];
  for (const side of SIDES) {
    if (centre && !pawns.some((pawn) => pawn.side === side)) pawns.push(...formation(pitch, centre, side, pawns));
  }
  return { pawns, ball: position?.ball ?? centre?.name ?? "" };
}

/** Moves a position to another pitch: each piece goes to the nearest free field of its kind, by that pitch's scale. */
export function carryOver({ pawns, ball }: Position, from: Pitch, to: Pitch): Position {
  const taken = new Set<string>();
  const zoneOf = (kind: Kind | undefined): string => (kind === "white" || kind === "violet" ? "plain" : (kind ?? ""));
  const counterpart = (name: string): string => {
    const cell = cellOf(name);
    const column = (cell.column * (to.columns - 1)) / (from.columns - 1);
    const row = (cell.row * (to.rows - 1)) / (from.rows - 1);
    const unlike = (field: Field): number => Number(zoneOf(field.kind) !== zoneOf(from.kindAt(cell)));
    const miss = (field: Field): number => Math.hypot(field.column - column, field.row - row);
    const free = to.fields.filter((field) => !taken.has(field.name));
    const found = free.toSorted((a, b) => unlike(a) - unlike(b) || miss(a) - miss(b))[0]?.name ?? name;
    taken.add(found);
    return found;
  };
  const moved = pawns.map((pawn) => ({ ...pawn, field: counterpart(pawn.field) }));
  return { pawns: moved, ball: moved[pawns.findIndex(({ field }) => field === ball)]?.field ?? counterpart(ball) };
}

function formation(pitch: Pitch, centre: Field, side: Side, others: Pawn[]): Pawn[] {
  const depth = side === "home" ? -centre.row : pitch.rows - 1 - centre.row;
  const taken = new Set(others.map((pawn) => pawn.field));
  return PLACES.flatMap(({ across, back }, i) => {
    const kinds: Kind[] = i === 0 ? ["yellow", "red"] : ["plain"];
    const miss = ({ column, row }: Field): number =>
      Math.hypot(column - centre.column * (1 + across), row - centre.row - depth * back);
    const [field] = pitch.fields
      .filter(({ kind, name, row }) => kinds.includes(kind) && !taken.has(name) && (row - centre.row) * depth > 0)
      .toSorted((a, b) => miss(a) - miss(b));
    if (!field) return [];
    taken.add(field.name);
    return { field: field.name, side, keeper: i === 0 };
  });
}
