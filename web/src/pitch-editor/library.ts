import { button } from "../core/buttons";
import { confirmFirst, openDialog } from "../core/dialogs";
import { fill, html } from "../core/dom";
import { t } from "../core/text";
import { builtInDrawing } from "../games/football/built-in";
import { PITCHES } from "../games/football/options";
import type { Draft } from "./draft";
import { deletePitch, newPitch, type OwnPitch, ownPitches, thumbnail } from "./shelf";

/** The pitch that was last edited, or else a new one like the usual. */
export const latestPitch = (): OwnPitch => ownPitches()[0] ?? newPitch(builtInDrawing(PITCHES[0]));

/** Offers the built-in pitches to start from, and the device's own to open or remove. */
export function openLibrary(draft: Draft): void {
  const card = (action: string, label: string, drawing: string, pitch: () => OwnPitch): HTMLElement => {
    const open = (): void => {
      draft.open(pitch());
      dialog.close();
    };
    return html(
      "button",
      { type: "button", class: "pitch-card", "data-action": action, onclick: open },
      thumbnail(drawing),
      html("bdi", {}, label),
    );
  };
  const remove = async (pitch: OwnPitch): Promise<void> => {
    if (!(await confirmFirst(t("pitch.remove.question"), t("pitch.remove.detail"), { label: t("pitch.remove.yes") })))
      return;
    deletePitch(pitch);
    if (pitch.id === draft.pitch.id) draft.open(latestPitch());
    listOwn();
    dialog.querySelector<HTMLElement>(".pitch-card")?.focus();
  };
  const own = html("section");
  const listOwn = (): void => {
    const items = ownPitches().map((pitch) =>
      html(
        "li",
        {},
        card("open-own", pitch.name, pitch.sketch, () => pitch),
        button({ action: "remove", label: t("pitch.remove", { name: pitch.name }), icon: "bin", look: "round" }, () =>
          remove(pitch),
        ),
      ),
    );
    fill(own, ...(items.length > 0 ? [html("h3", {}, t("pitch.open.own")), html("ul", {}, ...items)] : []));
  };
  const starts = PITCHES.map((name) =>
    card(`from-${name}`, t(`football.option.pitch.${name}`), builtInDrawing(name), () =>
      newPitch(builtInDrawing(name)),
    ),
  );
  listOwn();
  const dialog = openDialog(
    t("pitch.open"),
    html("section", {}, html("h3", {}, t("pitch.open.builtIn")), html("div", {}, ...starts)),
    own,
  );
  dialog.classList.add("pitch-library");
}
