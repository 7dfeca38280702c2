import type { Fault, Reason } from "../api/types";
import { lookUp, t, type Values } from "../core/text";
import { seatName } from "../games/names";

export type { Fault };

const named = ({ values = {} }: Reason): Values => ({ ...values, seat: seatName("football", String(values.seat)) });

export function findingText(finding: Reason): string {
  return lookUp(`pitch.play.${finding.code}`, named(finding)) ?? "";
}

export function faultText(fault: Fault, at?: { row: number; column: number | string }): string {
  const text = lookUp(`pitch.fault.${fault.code}`, named(fault)) ?? fault.code;
  return at ? t("pitch.at", { ...at, fault: text }) : text;
}
