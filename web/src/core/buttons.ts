import { addressOf } from "./address";
import { type Attributes, html } from "./dom";
import { type IconName, icon } from "./icons";

export interface ButtonSpec {
  /** Names the button for styles and tests, as `data-action`. */
  action: string;
  label: string;
  icon?: IconName;
  /** `round` shows only the icon. */
  look?: "primary" | "quiet" | "danger" | "round";
  disabled?: boolean;
}

function buttonParts(spec: ButtonSpec): [Attributes, ...(Node | undefined)[]] {
  const name = spec.look === "round" && spec.label;
  return [
    { class: `button ${spec.look ?? "plain"}`, "data-action": spec.action, "aria-label": name, title: name },
    spec.icon && icon(spec.icon),
    name ? undefined : html("span", {}, spec.label),
  ];
}

export function button(spec: ButtonSpec, onclick: () => unknown): HTMLButtonElement {
  const [attributes, ...children] = buttonParts(spec);
  return html("button", { ...attributes, type: "button", disabled: spec.disabled, onclick }, ...children);
}

export function linkButton(spec: ButtonSpec, path: string, more: Attributes = {}): HTMLAnchorElement {
  const [attributes, ...children] = buttonParts(spec);
  return html("a", { ...attributes, href: addressOf(path), ...more }, ...children);
}
