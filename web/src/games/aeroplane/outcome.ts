import { sentence, sentences } from "../../access/words";
import type { MatchEvent } from "../../api/types";
import { listOf, t } from "../../core/text";
import type { Audience, News } from "../contract";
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

export function news(move: MatchEvent, audience: Audience): News {
  const detail = detailOf(move);
  if (!detail) return { text: remark(move), weight: "dull" };
  const setback = detail.crashed || detail.recalled ? remark(move) : hindrance(detail);
  const own = setback && audience.seats.includes(move.seat ?? "") ? [setback] : [];
  const vital = [...own, ...losses(detail, audience)];
  if (vital.length > 0) return { text: sentences(...vital.slice(0, -1).map(sentence), vital.at(-1)), weight: "vital" };
  return { text: remark(move), weight: NOTABLE.includes(detail.outcome) ? "notable" : "dull" };
}

/** On a shared device "your plane" would not say whose. */
function losses(detail: Detail, { seats, nameOf }: Audience): string[] {
  return seats.flatMap((seat) => {
    const count = victimsOf(detail).filter((victim) => victim.seat === seat).length;
    return count > 0 ? t(seats.length > 1 ? "recap.hit.named" : "recap.hit", { count, name: nameOf(seat) }) : [];
  });
}

/** A chance that is not nil is never shown as 0%. */
export function chanceText(chance: number): string {
  return t("aeroplane.danger.chance", { percent: Math.max(1, Math.round(chance * 100)) });
}
