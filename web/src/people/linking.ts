import { request, wordsFor } from "../api/client";
import { retryWithNotice } from "../api/retry-notice";
import { confirmFirst, openDialog } from "../core/dialogs";
import { html } from "../core/dom";
import { t } from "../core/text";
import { toast } from "../core/toasts";
import { putItems } from "./items";
import {
  type Appearance,
  allProfiles,
  appearanceIn,
  currentProfile,
  labelOf,
  MAX_PROFILES,
  type Profile,
  setAppearance,
  switchTo,
} from "./profiles";
import { addToRoster, currentTokens, setAdopted, tokensOf } from "./roster";
import { fetchProfile, profileThatIs, syncProfiles } from "./sync";
import { peopleTiles } from "./tiles";

const tell = (error: unknown): void => toast(wordsFor(error));

/** Asks what a private link is to do on this device. It may have been sent by mistake, or opened on a borrowed one. */
export function offerLink(token: string, signal: AbortSignal): Promise<void> {
  return askAbout(token, signal).catch((error) => void (signal.aborted || tell(error)));
}

async function askAbout(token: string, signal: AbortSignal): Promise<void> {
  const { person, items } = await retryWithNotice(() => fetchProfile(token), signal);
  await syncProfiles().catch(() => {});
  const [known, profiles, linked] = [profileThatIs(person), allProfiles(), appearanceIn(items)];
  if (known) return known === currentTokens()[0] ? toast(t("link.known")) : switchTo(known);
  if (!profiles.some(({ name }) => name)) return offerToJoin(currentProfile(), token, linked);
  const add = (): void => {
    dialog.close();
    addToRoster([token]);
    putItems(items, token);
    switchTo(token);
  };
  const join = (profile: Profile): void => {
    dialog.close();
    offerToJoin(profile, token, linked).catch(tell);
  };
  const dialog = openDialog(
    linked.name ? t("link.whose.named", { name: labelOf(linked) }) : t("link.whose"),
    html("p", {}, t("link.whose.detail")),
    peopleTiles(profiles, join, profiles.length < MAX_PROFILES && { label: t("link.another"), add }),
  );
}

async function offerToJoin(here: Profile, token: string, linked: Appearance): Promise<void> {
  const names = { name: labelOf(here.name ? here : linked), here: labelOf(here), there: labelOf(linked) };
  const differ = here.name && linked.name && here.name !== linked.name;
  const question = differ
    ? t("link.question.two", names)
    : here.name || linked.name
      ? t("link.question.named", names)
      : t("link.question");
  if (await confirmJoin(question)) await join(here, [token]);
}

function confirmJoin(question: string): Promise<boolean> {
  return confirmFirst(question, t("link.detail"), { label: t("link.yes"), icon: "link", look: "primary" });
}

/** A profile that has a name keeps it, and gives it to the others. */
async function join(here: Profile, tokens: string[]): Promise<void> {
  for (const token of tokens) {
    await request("POST", "/site/profile/links", here.token, { token });
    setAdopted(
      here.token,
      tokensOf(here.token)
        ?.slice(1)
        .filter((adopted) => adopted !== token) ?? [],
    );
  }
  // The join stands even if the items must come later.
  await syncProfiles([here.token]).catch(() => {});
  if (here.name) setAppearance(here.token, here);
  switchTo(here.token);
}

/** Adopted tokens came with the promise that they could be given up, so only their holder may end it. */
export async function offerToJoinAdopted(): Promise<void> {
  if (await confirmJoin(t("link.adopted.question"))) await join(currentProfile(), currentTokens().slice(1)).catch(tell);
}
