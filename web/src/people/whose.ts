import { type Child, html } from "../core/dom";
import { picture } from "./pictures";
import { currentProfile, labelOf } from "./profiles";

/** Says whose page this is, once the current profile has a name. */
export function whose(): Child {
  const profile = currentProfile();
  return profile.name && html("p", { class: "whose" }, picture(profile.picture), html("bdi", {}, labelOf(profile)));
}
