// What the tournament has made of a match's result, where the match's own card would mislead.

import { sentence, sentences } from "../access/words";
import type { Match } from "../api/types";
import { t } from "../core/text";
import { sideName } from "./parts/names";
import { hasWon, isTieBroken } from "./parts/tables";
import { findTable } from "./situation";
import type { View } from "./wire.gen";

export interface Verdict {
  text: string;
  /** The card's heading no longer holds. */
  corrected: boolean;
}

export function verdictOn({ id, tournament, result }: Match, view: View): Verdict | undefined {
  const table = tournament && findTable(view, tournament.round, tournament.table);
  if (!result || table?.match !== id || !table.source) return undefined;
  const first = table.sides.filter(({ place }) => place === 1);
  const drawn = first.length > 1;
  // A match has no winners if its first place is shared.
  const winning = drawn ? [] : (first[0]?.seats ?? []);
  const changed = winning.toSorted().join() !== result.winners.toSorted().join();
  const corrected = table.source === "organiser" && changed;
  const tied = isTieBroken(table);
  if (!corrected && !tied) return undefined;
  const winners = table.sides.filter((side) => hasWon(table, side)).flatMap(({ entrants }) => entrants);
  const outcome =
    winners.length > 0 ? t("desk.result.won", { names: sideName(view, winners) }) : drawn && t("tables.draw");
  const text = sentences(
    corrected && t("entry.corrected"),
    outcome && sentence(outcome),
    tied && t("entry.knockoutTie"),
  );
  return { text, corrected };
}
