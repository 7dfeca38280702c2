// Where an entrant stands, from the view alone.

import type { Entrant, Standing, TableView, View } from "./wire.gen";

export type State =
  | NonNullable<Entrant["exit"]>
  | "over"
  | "entered"
  | "paused"
  | "playing"
  | "cardboard"
  | "knocked-out"
  | "bye"
  | "won"
  | "drew"
  | "lost"
  | "placed"
  | "late";

export interface Situation {
  state: State;
  /** The table to play at now, or in a knockout the next one, once somebody is there to meet. */
  table?: TableView;
  /** The place at this round's table. */
  place?: number;
  standing?: Standing;
}

export function situationOf(view: View, entrant: Entrant): Situation {
  const has = ({ entrants }: { entrants: number[] }): boolean => entrants.includes(entrant.id);
  const tableIn = (round: number): TableView | undefined =>
    view.rounds.find(({ number }) => number === round)?.tables.find(({ sides }) => sides.some(has));
  const [table, next] = [tableIn(view.round), tableIn(view.round + 1)];
  const standing = view.standings.find(has);
  const side = table?.sides.find(has);
  const state = ((): State => {
    if (view.status === "over") return "over";
    if (entrant.exit) return entrant.exit;
    if (view.status === "joining") return "entered";
    const open = table && table.sides.length > 1 && !table.source;
    if (standing?.out && !open && !next) return "knocked-out";
    if (view.paused) return "paused";
    if (!table || !side) return "late";
    if (table.sides.length === 1) return "bye";
    if (open) return table.match ? "playing" : "cardboard";
    if (side.through) return "won";
    if (table.sides.length > 2 && side.place && side.place > 1) return "placed";
    if (side.place !== 1 || table.sides.some(({ through }) => through)) return "lost";
    return table.sides.every(({ place }) => place === 1) ? "drew" : "won";
  })();
  const toPlay = [table, next].find((each) => each && each.sides.length > 1 && !each.source);
  return { state, standing, place: side?.place, table: state === "over" || entrant.exit ? undefined : toPlay };
}

/** Of earlier rounds, a view has only the tables that concern its viewer. */
export function findTable({ rounds, you }: View, round: number, number: number): TableView | undefined {
  return [...rounds.flatMap(({ tables }) => tables), ...(you.earlier ?? [])].find(
    (table) => table.round === round && table.number === number,
  );
}
