import { lookUp, t } from "../core/text";
import type { Cause, Checked } from "./types";

/** Puts the fault of an answer, if it has one, in the reader's language. */
export function inWords<Answer>(answer: Checked<Answer> & { cause?: Cause }): Checked<Answer> {
  if (!answer.cause) return answer;
  const { message, detail, line, number, move = "", rule, field } = answer.cause;
  let fault = lookUp(message, { detail }) ?? t("fault.other", { detail });
  if (field) fault = t("fault.at.field", { field, fault });
  if (rule) fault = t("fault.at.rule", { rule, fault });
  if (number) fault = t("fault.at.move", { number, move, fault });
  if (line) fault = t("fault.at.line", { line, fault });
  return { fault, line };
}
