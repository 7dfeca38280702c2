import { html } from "./dom";
import { t } from "./text";

export interface Choice<Value extends string> {
  value: Value;
  label: string;
  picture?: () => Element;
}

/** More choices than this go in a drop-down list. */
const MAX_CHIPS = 5;

export interface Question<Value extends string> {
  name: string;
  label: string;
  hint?: string;
  choices: Choice<Value>[];
  chosen: Value;
  choose(value: Value): void;
}

export function question<Value extends string>(asked: Question<Value>): HTMLElement {
  const input = asked.choices.length > MAX_CHIPS ? dropDown(asked) : chips(asked);
  const hint = asked.hint && html("p", { class: "hint" }, asked.hint);
  return html("fieldset", { class: "question" }, html("legend", {}, asked.label), hint, input);
}

export function chips<Value extends string>({
  name,
  choices,
  chosen,
  choose,
}: Omit<Question<Value>, "label">): HTMLElement {
  const chip = ({ value, label, picture }: Choice<Value>): HTMLElement =>
    html(
      "label",
      { class: picture ? "chip pictured" : "chip" },
      html("input", { type: "radio", name, value, checked: value === chosen, onchange: () => choose(value) }),
      picture?.(),
      html("span", {}, label),
    );
  return html("div", { class: "chips" }, ...choices.map(chip));
}

export function dropDown<Value extends string>({ name, label, choices, chosen, choose }: Question<Value>): HTMLElement {
  const select: HTMLSelectElement = html(
    "select",
    { name, "aria-label": label, onchange: () => choose(select.value as Value) },
    ...choices.map(({ value, label }) => html("option", { value, selected: value === chosen }, label)),
  );
  return select;
}

/** The server's limit, in code points. A field counts UTF-16 units, and so never exceeds it. */
export const MAX_NAME_LENGTH = 60;

export function nameInput(name: string, label: string, value: string, onChange: (value: string) => void): HTMLElement {
  const input: HTMLInputElement = html("input", {
    type: "text",
    name,
    placeholder: t("player.name"),
    value,
    "aria-label": label,
    maxlength: MAX_NAME_LENGTH,
    autocomplete: "off",
    dir: "auto",
    oninput: () => onChange(input.value),
  });
  return input;
}
