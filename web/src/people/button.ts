import { html, refiller, setAttributes } from "../core/dom";
import { listOf, t } from "../core/text";
import { loadExtras } from "../pages/load-extras";
import { awaitedCount, followAwaited } from "./awaited";
import { picture } from "./pictures";
import { allProfiles, currentProfile, labelOf, onProfileChange } from "./profiles";

/** Shows who is playing and whether somebody else here is awaited, and opens the device's profiles. */
export function profileButton(signal: AbortSignal): HTMLElement {
  const onclick = (): Promise<unknown> =>
    loadExtras(signal).then(
      ({ openProfiles }) => openProfiles(),
      () => {},
    );
  const [face, dot] = [html("span", { class: "face" }), html("span", { class: "awaited-dot" })];
  const attributes = { type: "button", class: "button round", "data-action": "profiles", onclick };
  const element = html("button", attributes, face, dot);
  const refillFace = refiller(face);
  const draw = (): void => {
    const profile = currentProfile();
    const awaited = allProfiles().filter(({ token }) => token !== profile.token && awaitedCount(token) > 0);
    const who = profile.name ? t("profile.current", { name: labelOf(profile) }) : t("profile.who");
    const label = awaited.length > 0 ? t("profile.othersAwaited", { who, names: listOf(awaited.map(labelOf)) }) : who;
    setAttributes(element, { "aria-label": label, title: label });
    dot.hidden = awaited.length === 0;
    refillFace([profile.picture], () => [picture(profile.picture)]);
  };
  onProfileChange(draw, signal);
  followAwaited(signal);
  draw();
  return element;
}
