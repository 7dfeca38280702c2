import { html } from "../core/dom";
import { t } from "../core/text";
import type { OptionChoice } from "../games/contract";

/** The choice with another number, which is as it was typed. */
export function withAmount(choice: OptionChoice, typed: string): OptionChoice {
  if (!choice.amount) return choice;
  const { most, label, question } = choice.amount;
  const count = /^\d+$/.test(typed) ? Number(typed) : 0;
  if (count >= 1 && count <= most) return { ...choice, value: `${unitOf(choice.value)}=${count}`, label: label(count) };
  const fault = t("setup.amount.fault", { unit: question, most });
  return { ...choice, value: `${unitOf(choice.value)}=${typed}`, fault };
}

/** The parts of a value such as "goals=3". */
export const unitOf = (value: string): string => value.split("=")[0] ?? "";
export const amountOf = (value: string): string => value.slice(value.indexOf("=") + 1);

/** Asks for a choice's number, to be typed or stepped, and reports the choice's new value. */
export function amountField(
  name: string,
  chosen: OptionChoice,
  choose: (value: string) => void,
): HTMLElement | undefined {
  if (!chosen.amount) return undefined;
  const { most, question } = chosen.amount;
  const report = (): void => choose(`${unitOf(chosen.value)}=${field.value.normalize("NFKC").trim()}`);
  const field = html("input", {
    type: "text",
    name,
    inputmode: "numeric",
    autocomplete: "off",
    value: amountOf(chosen.value),
    "aria-label": question,
    oninput: report,
    onfocus: (): void => field.select(),
  });
  const stepper = (by: number, sign: string, action: "fewer" | "more"): HTMLElement => {
    const onclick = (): void => {
      field.value = String(Math.max(1, Math.min(most, (Number.parseInt(field.value, 10) || 0) + by)));
      report();
    };
    const label = t(`setup.amount.${action}`);
    return html(
      "button",
      { type: "button", class: "button plain", "data-action": action, "aria-label": label, onclick },
      sign,
    );
  };
  return html(
    "div",
    { class: "amount" },
    html("span", {}, question),
    stepper(-1, "−", "fewer"),
    field,
    stepper(1, "+", "more"),
  );
}
