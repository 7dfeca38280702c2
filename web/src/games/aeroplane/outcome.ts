import type { MatchEvent } from "../../api/types";
import { listOf, t } from "../../core/text";
import type { News } from "../contract";
import { type Detail, detailOf, type Outcome, type Seat, victimsOf } from "./model";

export function seatName(seat: Seat): string {
  return t(`aeroplane.seat.${seat}`);
}

function victimNames(detail: Detail): string {
  return listOf([...new Set(victimsOf(detail).map(({ seat }) => seatName(seat)))]);
}

/** Tells what a move would do. */
export function forecast(detail: Detail): string {
  const { outcome = "plain" } = detail;
  if (outcome === "stop" || outcome === "pass" || outcome === "recall") return t(`aeroplane.remark.${outcome}`);
  return t(`aeroplane.forecast.${outcome}`, { victims: victimNames(detail) });
}

/** Tells what a move did. */
export function remark(event: MatchEvent): string {
  const detail = detailOf(event);
  return t(`aeroplane.remark.${detail?.outcome ?? "plain"}`, { victims: detail ? victimNames(detail) : "" });
}

/** Says why a plane did not fly on as far as its roll. */
export function hindrance({ perched, turned_back, bounced }: Detail): string | undefined {
  if (perched) return t("recap.perch");
  if (turned_back) return t("recap.turnBack");
  return bounced ? t("recap.bounce") : undefined;
}

const NOTABLE: (Outcome | undefined)[] = ["recall", "crash", "capture", "perch", "turnBack", "finish", "flight"];

export function news(move: MatchEvent, reader: string): News {
  const detail = detailOf(move);
  if (!detail) return { text: remark(move), weight: "dull" };
  const victims = victimsOf(detail);
  const lost = victims.filter(({ seat }) => seat === reader).length;
  if (lost > 0) return { text: t("recap.hit", { count: lost }), weight: "vital" };
  const why = hindrance(detail);
  if (move.seat === reader && (why || detail.crashed || detail.recalled)) {
    return { text: (!detail.crashed && why) || remark(move), weight: "vital" };
  }
  return { text: remark(move), weight: NOTABLE.includes(detail.outcome) ? "notable" : "dull" };
}

/** A chance that is not nil is never shown as 0%. */
export function chanceText(chance: number): string {
  return t("aeroplane.danger.chance", { percent: Math.max(1, Math.round(chance * 100)) });
}
