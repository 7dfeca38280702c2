import type { MatchEvent } from "../../api/types";
import { listOf, t } from "../../core/text";
import { type Detail, detailOf, FINISH, lastStepOf, type Seat, STOP, victimsOf } from "./model";

export type Outcome =
  "crash" | "capture" | "perch" | "turnBack" | "bounce" | "finish" | "flight" | "jump" | "takeoff" | "plain";

/** Returns the one thing most worth telling about a plane's move. */
export function outcomeOf(detail: Detail): Outcome {
  if (detail.crashed) return "crash";
  if (victimsOf(detail).length > 0) return "capture";
  if (detail.perched) return "perch";
  if (detail.turned_back) return "turnBack";
  if (detail.bounced) return "bounce";
  if (lastStepOf(detail) === FINISH) return "finish";
  const kinds = detail.legs?.map((leg) => leg.kind);
  return (["flight", "jump", "takeoff"] as const).find((kind) => kinds?.includes(kind)) ?? "plain";
}

export function seatName(seat: Seat): string {
  return t(`aeroplane.seat.${seat}`);
}

function victimNames(detail: Detail): string {
  return listOf([...new Set(victimsOf(detail).map(({ seat }) => seatName(seat)))]);
}

/** Tells what a move would do. */
export function forecast(detail: Detail): string {
  return t(`aeroplane.forecast.${outcomeOf(detail)}`, { victims: victimNames(detail) });
}

/** Tells what a move did. */
export function remark(event: MatchEvent): string {
  const detail = detailOf(event);
  if (event.move === STOP) return t("aeroplane.remark.stop");
  if (detail?.recalled) return t("aeroplane.remark.recall");
  if (!detail) return t("aeroplane.remark.pass");
  return t(`aeroplane.remark.${outcomeOf(detail)}`, { victims: victimNames(detail) });
}

/** A chance that is not nil is never shown as 0%. */
export function chanceText(chance: number): string {
  return t("aeroplane.danger.chance", { percent: Math.max(1, Math.round(chance * 100)) });
}
