// What somebody sees of a seat that is kept for them.

import { matchPath } from "../api/backend";
import { request, wordsFor } from "../api/client";
import type { Match } from "../api/types";
import { button, linkButton } from "../core/buttons";
import { confirmFirst } from "../core/dialogs";
import { type Child, html } from "../core/dom";
import { t } from "../core/text";
import { toast } from "../core/toasts";
import { playerName } from "../games/names";
import type { Context } from "./context";

export function invitationText(match: Pick<Match, "game" | "players" | "inviter">): string {
  const { inviter = "", players } = match;
  return players[inviter]?.name ? t("invitation.from", { name: playerName(match, inviter) }) : t("invitation.nameless");
}

/** Somebody who has declined may still change their mind, or stop the host's invitations. */
export function invitationAnswers({ feed, act, signal }: Context, accept: () => void): Child {
  const { id, invited, players } = feed.match;
  if (!invited) return undefined;
  const answers = (...buttons: HTMLElement[]): HTMLElement => html("div", { class: "buttons" }, ...buttons);
  if (players[invited]?.invitation !== "declined") {
    return answers(
      button({ action: "join", label: t("invitation.accept"), look: "primary" }, accept),
      button({ action: "decline", label: t("invitation.decline") }, () => act({ action: "decline" })),
    );
  }
  const stop = { label: t("invitation.block") };
  const block = button({ ...stop, action: "block", look: "quiet" }, async () => {
    if (!(await confirmFirst(t("invitation.block.question"), t("invitation.blocked"), stop, signal))) return;
    await request("POST", `${matchPath(id)}/block`, feed.token).then(
      () => block.replaceWith(html("p", { class: "hint", role: "status" }, t("invitation.blocked"))),
      (error) => toast(wordsFor(error)),
    );
  });
  return answers(
    button({ action: "join", label: t("invitation.afterAll") }, accept),
    linkButton({ action: "front", label: t("common.home"), icon: "home", look: "primary" }, "/"),
    block,
  );
}
