import type { MatchEvent } from "../../api/types";
import { listOf, t } from "../../core/text";
import { type Detail, detailOf, type Seat, victimsOf } from "./model";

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

/** A chance that is not nil is never shown as 0%. */
export function chanceText(chance: number): string {
  return t("aeroplane.danger.chance", { percent: Math.max(1, Math.round(chance * 100)) });
}
