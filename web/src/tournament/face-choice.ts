import { html } from "../core/dom";
import { t } from "../core/text";
import { PICTURES, type Picture, picture } from "../people/pictures";

/** The pictures without their names, so that all fit on a phone above the button that ends a form. */
export function faceChoice(chosen: string | undefined, choose: (face: Picture) => void): HTMLElement {
  const choice = (face: Picture): HTMLElement =>
    html(
      "label",
      { class: "chip" },
      html("input", {
        type: "radio",
        name: "face",
        value: face,
        checked: face === chosen,
        "aria-label": t(`picture.${face}`),
        onchange: () => choose(face),
      }),
      picture(face),
    );
  return html(
    "div",
    { class: "face-choice", role: "radiogroup", "aria-label": t("profile.pick") },
    ...PICTURES.map(choice),
  );
}
