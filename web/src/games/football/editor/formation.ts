import type { Field, Kind, Pitch } from "../pitch";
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
