import { wordsFor } from "../api/client";
import type { Player, ReactionName } from "../api/types";
import { openDialog } from "../core/dialogs";
import { html } from "../core/dom";
import { t } from "../core/text";
import { toast } from "../core/toasts";
import type { Context } from "./context";

const faces: Record<ReactionName, string> = {
  hello: "👋",
  luck: "🍀",
  nice: "👏",
  wow: "😮",
  oops: "🙈",
  think: "🤔",
  thanks: "🤝",
  again: "🔁",
};

const SHOWN_MS = 3000;

export function reactionFace({ name }: NonNullable<Player["reaction"]>): HTMLElement {
  const face = html("span", { class: "reaction", role: "status" }, html("b", {}, faces[name]), t(`reaction.${name}`));
  setTimeout(() => face.remove(), SHOWN_MS);
  return face;
}

export function openReactions({ feed }: Context): void {
  const choice = (name: ReactionName): HTMLElement => {
    const send = (): void => {
      dialog.close();
      feed.react(name).catch((error) => toast(wordsFor(error)));
    };
    return html(
      "button",
      { class: "button plain", "data-reaction": name, onclick: send },
      html("b", {}, faces[name]),
      t(`reaction.${name}`),
    );
  };
  const choices = (Object.keys(faces) as ReactionName[]).map(choice);
  const dialog = openDialog(t("reaction.title"), html("div", { class: "reactions" }, ...choices));
}
