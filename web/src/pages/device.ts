import { hasServer, server } from "../api/server";
import { button } from "../core/buttons";
import { type Child, fill, html } from "../core/dom";
import { icon } from "../core/icons";
import { t } from "../core/text";
import { isDurable } from "../device/database";
import { watchOffline } from "../device/install";
import { profilesAreKept } from "../people/cookie";
import { loadExtras } from "./load-extras";

/** Says whether the site works offline, and opens what there is to know and do about that. */
export function deviceButton(signal: AbortSignal): Child {
  if (!server.engine) return undefined;
  const open = (): Promise<void> =>
    loadExtras(signal).then(
      ({ openDevice }) => openDevice(signal),
      () => {},
    );
  const element = button({ action: "offline", label: "", look: "quiet" }, open);
  watchOffline((state) => {
    element.dataset.offline = state;
    fill(element, icon(state === "ready" ? "check" : "download"), html("span", {}, t(`device.${state}`)));
  }, signal);
  return element;
}

/** Warns where matches would be lost with the page: on a server with its token, and elsewhere with the database. */
export async function storageWarning(): Promise<Child> {
  const kept = await (hasServer ? profilesAreKept() : isDurable());
  return !kept && html("p", { class: "fault", role: "alert" }, t("device.blocked"));
}
