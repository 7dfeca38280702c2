import { request, wordsFor } from "../api/client";
import { hasServer } from "../api/server";
import { type ButtonSpec, button } from "../core/buttons";
import { nameInput } from "../core/choices";
import { confirmFirst, openDialog } from "../core/dialogs";
import { html, setAttributes } from "../core/dom";
import { saveFile } from "../core/files";
import { t } from "../core/text";
import { standingToast, toast } from "../core/toasts";
import { exportProfile } from "../device/backup";
import { rowsOnDevice } from "../device/lists";
import { sync } from "../device/sync";
import { openPrivateLink } from "../pages/share";
import { PICTURES, type Picture, picture } from "./pictures";
import { allProfiles, currentProfile, labelOf, type Profile, setAppearance } from "./profiles";
import { deletionWords, removeFromDevice } from "./removal";
import { syncProfiles } from "./sync";
import { tile } from "./tiles";

/** The picture's own name, with a number if somebody else here has it. */
export function pictureName(face: Picture, token?: string): string {
  const taken = allProfiles().flatMap((profile) => (profile.token === token ? [] : profile.name));
  let name = t(`picture.${face}`);
  for (let number = 2; taken.includes(name); number++) name = `${t(`picture.${face}`)} ${number}`;
  return name;
}

const isVisible = (name: string): boolean => /[^\p{Z}\p{C}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u.test(name);

/** Opens the current profile's name and picture, each change of which is kept at once, and what can be done with it. */
export function openEditor(): void {
  const { token, name } = currentProfile();
  let face = currentProfile().picture;
  // A name that only came with the picture changes with it.
  let typed = face && name === pictureName(face, token) ? "" : name;
  const save = (): void => {
    face ??= PICTURES[0] as Picture;
    setAppearance(token, { name: isVisible(typed) ? typed.trim() : pictureName(face, token), picture: face });
    for (const [i, each] of faces.entries()) setAttributes(each, { "aria-pressed": String(PICTURES[i] === face) });
  };
  const field = nameInput("profile-name", t("lobby.name"), name, (value) => {
    typed = value;
    save();
  });
  const faces = PICTURES.map((each) => {
    const onclick = (): void => {
      face = each;
      save();
      Object.assign(field, { value: currentProfile().name });
    };
    return tile(picture(each), t(`picture.${each}`), { "aria-pressed": String(each === face), onclick });
  });
  const tool = (spec: ButtonSpec, use: (profile: Profile) => Promise<unknown>): HTMLElement =>
    button(spec, () => {
      dialog.close();
      use(currentProfile()).catch((error) => toast(wordsFor(error)));
    });
  const dialog = openDialog(
    t("profile.title"),
    field,
    html("div", { class: "faces" }, ...faces),
    html(
      "div",
      { class: "menu-list" },
      hasServer &&
        tool({ action: "device", label: t("share.device"), icon: "phone" }, () => openPrivateLink("/", token)),
      tool({ action: "export-profile", label: t("profile.export"), icon: "download" }, saveToFile),
      hasServer && tool({ action: "remove-profile", label: t("profile.remove"), icon: "close" }, removeHere),
      tool({ action: "delete-profile", label: t("profile.delete"), icon: "bin" }, deleteEverywhere),
    ),
  );
}

async function saveToFile({ token }: Profile): Promise<void> {
  const notice = standingToast(t("match.loading"));
  const { text, whole } = await exportProfile(token).finally(() => notice.remove());
  saveFile(`playfield-profile-${new Date().toISOString().slice(0, "YYYY-MM-DD".length)}.json`, text);
  if (!whole) toast(t("profile.export.partial"));
}

/** The server gets all that it can first, so that the question can say what would be lost. */
async function removeHere(profile: Profile): Promise<void> {
  await Promise.all([syncProfiles([profile.token]), sync()]);
  const rows = await rowsOnDevice(profile.token);
  const matches = rows.filter(({ played, onServer }) => played && onServer !== "yes").length;
  const detail = [t("profile.remove.detail"), matches > 0 ? t("profile.remove.lost", { matches }) : ""].join(" ");
  const question = t("profile.remove.question", { name: labelOf(profile) });
  if (await confirmFirst(question, detail, { label: t("profile.remove") })) await removeFromDevice(profile.token);
}

async function deleteEverywhere(profile: Profile): Promise<void> {
  const question = t("profile.delete.question", { name: labelOf(profile) });
  if (!(await confirmFirst(question, deletionWords(profile.token), { label: t("profile.delete"), icon: "bin" })))
    return;
  if (hasServer) await request("DELETE", "/site/profile", profile.token);
  await removeFromDevice(profile.token);
}
