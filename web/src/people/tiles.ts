import "./dialogs.css";
import { type Attributes, type Child, html } from "../core/dom";
import { icon } from "../core/icons";
import { picture } from "./pictures";
import { labelOf, type Profile } from "./profiles";

/** A longer name gets a row to itself. */
const SHORT_NAME = 12;

const sizeFor = (name: string): string => (name.length > SHORT_NAME ? "button long" : "button");

export function tile(face: Element, label: string, attributes: Attributes, note?: Child): HTMLElement {
  return html("button", { type: "button", class: sizeFor(label), ...attributes }, face, html("bdi", {}, label), note);
}

/** The device's people to choose from, and after them a place for one more. */
export function peopleTiles(
  profiles: Profile[],
  choose: (profile: Profile) => void,
  more: false | { label: string; add(): void },
  chosen?: string,
  noteOn?: (profile: Profile) => Child,
): HTMLElement {
  const person = (profile: Profile): HTMLElement =>
    tile(
      picture(profile.picture),
      labelOf(profile),
      {
        "data-action": "person",
        "aria-pressed": chosen && String(profile.token === chosen),
        onclick: () => choose(profile),
      },
      noteOn?.(profile),
    );
  const added =
    more &&
    tile(icon("plus"), more.label, { class: sizeFor(more.label), "data-action": "add-person", onclick: more.add });
  return html("div", { class: "faces people" }, ...profiles.map(person), added);
}
