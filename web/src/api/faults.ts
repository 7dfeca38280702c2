import { lookUp, t, type Values } from "../core/text";
import type { Cause, Checked } from "./types";

/** Puts the fault of an answer, if it has one, in the reader's language. */
export function inWords<Answer>(answer: Checked<Answer> & { cause?: Cause }): Checked<Answer> {
  return answer.cause ? { fault: tellCause(answer.cause), line: answer.cause.line } : answer;
}

/** Gives a record's result, such as "blue+green", the names that the page has for it. */
function resultWords(game: string, result: string): string {
  if (result === "draw") return t("result.draw");
  return result
    .split("+")
    .map((seat) => lookUp(`${game}.seat.${seat}`) ?? seat)
    .join(" + ");
}

export function tellCause(cause: Cause): string {
  const { message, detail, line, number, move = "", rule, field } = cause;
  const values: Values = { detail, ...(cause.values as Values) };
  if (values.seat) values.seat = lookUp(String(values.seat)) ?? values.seat;
  for (const name of ["claimed", "played"]) {
    if (values.game && values[name]) values[name] = resultWords(String(values.game), String(values[name]));
  }
  let fault = lookUp(message, values) ?? t("fault.other", { detail });
  if (values.row) fault = t("pitch.at", { ...values, fault });
  if (field) fault = t("fault.at.field", { field, fault });
  if (rule) fault = t("fault.at.rule", { rule, fault });
  if (number) fault = t("fault.at.move", { number, move, fault });
  return line ? t("fault.at.line", { line, fault }) : fault;
}
