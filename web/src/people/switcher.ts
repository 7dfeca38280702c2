import { readAloud } from "../access/aloud";
import { button } from "../core/buttons";
import { openDialog } from "../core/dialogs";
import { type Child, html } from "../core/dom";
import { preferences } from "../core/preferences";
import { t } from "../core/text";
import { awaitedCount } from "./awaited";
import { openEditor, pictureName } from "./editor";
import { PICTURES, type Picture, picture } from "./pictures";
import { allProfiles, createProfile, currentProfile, labelOf, MAX_PROFILES, type Profile, switchTo } from "./profiles";
import { peopleTiles, tile } from "./tiles";

/** Asks who is playing. Where nobody has a profile yet, it offers to make one. */
export function openProfiles(): void {
  const [profiles, current] = [allProfiles(), currentProfile()];
  if (profiles.length === 1 && !current.name) {
    openMaker();
    return;
  }
  const then = (next: () => void) => (): void => {
    dialog.close();
    next();
  };
  // A new profile would take over a nameless one, which is what editing that does.
  const more = profiles.length < MAX_PROFILES &&
    current.name !== "" && { label: t("profile.add"), add: then(openMaker) };
  const dialog = openDialog(
    t("profile.who"),
    peopleTiles(profiles, ({ token }) => then(() => switchTo(token))(), more, current.token, awaitedNote),
    button(
      { action: "edit-profile", label: t("profile.edit", { name: labelOf(current) }), icon: "pencil" },
      then(openEditor),
    ),
  );
  readAloud(t("profile.who"));
}

function awaitedNote({ token }: Profile): Child {
  const count = awaitedCount(token);
  return (
    count > 0 &&
    html(
      "span",
      { class: "awaited-dot" },
      html("span", { "aria-hidden": "true" }, String(count)),
      html("span", { class: "unseen" }, t("inbox.awaited", { count })),
    )
  );
}

function openMaker(): void {
  const first = !currentProfile().name;
  const make = (face: Picture): void => {
    dialog.close();
    switchTo(createProfile({ name: (first && preferences.name.trim()) || pictureName(face), picture: face }));
  };
  const edit = (): void => {
    dialog.close();
    openEditor();
  };
  const faces = PICTURES.map((face) => tile(picture(face), t(`picture.${face}`), { onclick: () => make(face) }));
  const dialog = openDialog(
    t("profile.pick"),
    html("p", {}, t(first ? "profile.pick.first" : "profile.pick.next")),
    html("div", { class: "faces" }, ...faces),
    first && button({ action: "edit-profile", label: t("front.more"), icon: "menu", look: "quiet" }, edit),
  );
  readAloud(t("profile.pick"));
}
