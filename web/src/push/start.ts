import { addressOf, currentPage } from "../core/address";
import { navigate } from "../core/navigation";
import { importExtras } from "../pages/load-extras";
import { onProfileChange } from "../people/changes";
import { allProfiles } from "../people/profiles";
import { roster, setCurrent } from "../people/roster";
import { everWished, obstacle, SCOPE, tagOf } from "./wishes";

/** Makes the profile that a notice was for the current one, and takes its tag out of the address. */
export function takeNoticesProfile(): void {
  const { path, query } = currentPage();
  const tag = new URLSearchParams(query).get("as");
  if (!tag) return;
  const meant = roster().find(([token]) => tagOf(token) === tag);
  if (meant) setCurrent(meant[0]);
  history.replaceState(history.state, "", addressOf(path));
}

/** Takes away the notice of a match that has been opened. */
export async function closeNotice(match: string): Promise<void> {
  if (!everWished() || obstacle()) return;
  const registration = await navigator.serviceWorker.getRegistration(SCOPE);
  for (const notice of (await registration?.getNotifications({ tag: match })) ?? []) notice.close();
}

/** Follows taps on notices, and keeps the server told of this device's address, language and people. */
export function keepSubscribed(): void {
  if (obstacle()) return;
  navigator.serviceWorker.addEventListener("message", ({ data }) => data?.open && navigate(data.open));
  let told = "";
  const renew = (): void => {
    const people = JSON.stringify(allProfiles());
    if (people === told || !everWished() || Notification.permission !== "granted") return;
    told = people;
    importExtras()
      .then(({ renewSubscriptions }) => renewSubscriptions())
      .catch(() => {
        told = "";
      });
  };
  onProfileChange(renew);
  addEventListener("online", renew);
  renew();
}
