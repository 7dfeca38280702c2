import { fill, html, setAttributes } from "../core/dom";
import { t } from "../core/text";
import { loadExtras } from "../pages/load-extras";
import { picture } from "./pictures";
import { currentProfile, labelOf, onProfileChange } from "./profiles";

/** Shows who is playing, and opens the device's profiles. */
export function profileButton(signal: AbortSignal): HTMLElement {
  const onclick = (): Promise<unknown> =>
    loadExtras(signal).then(
      ({ openProfiles }) => openProfiles(),
      () => {},
    );
  const element = html("button", { type: "button", class: "button round", "data-action": "profiles", onclick });
  const draw = (): void => {
    const profile = currentProfile();
    const label = profile.name ? t("profile.current", { name: labelOf(profile) }) : t("profile.who");
    // A picture that is replaced under a finger loses its tap.
    if (element.title === label && element.querySelector("svg")?.dataset.picture === profile.picture) return;
    setAttributes(element, { "aria-label": label, title: label });
    fill(element, picture(profile.picture));
  };
  onProfileChange(draw, signal);
  draw();
  return element;
}
