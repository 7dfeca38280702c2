import { request } from "../api/client";
import { lookUp, t, type Values } from "../core/text";
import { seatName } from "../games/names";

interface Sentence {
  code: string;
  values?: Values;
}

/** Its row and column are those of the text, from 1. */
export interface Fault extends Sentence {
  row?: number;
  column?: number;
}

export interface Report {
  faults: Fault[];
  /** The clean form, if the marks make a grid. */
  drawing?: string;
  play?: { findings: Sentence[] };
}

export function check(drawing: string, play = false): Promise<Report> {
  return request("POST", "/site/pitch", "", { drawing, play });
}

const named = ({ values = {} }: Sentence): Values => ({ ...values, seat: seatName("football", String(values.seat)) });

export function findingText(finding: Sentence): string {
  return lookUp(`pitch.play.${finding.code}`, named(finding)) ?? "";
}

export function faultText(fault: Fault, at?: { row: number; column: number | string }): string {
  const text = lookUp(`pitch.fault.${fault.code}`, named(fault)) ?? fault.code;
  return at ? t("pitch.at", { ...at, fault: text }) : text;
}
