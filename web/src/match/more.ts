import { wordsFor } from "../api/client";
import { publishMatch } from "../api/matches";
import { hasServer } from "../api/server";
import { type ButtonSpec, button } from "../core/buttons";
import { openDialog } from "../core/dialogs";
import { type Child, html } from "../core/dom";
import { t } from "../core/text";
import { standingToast, toast } from "../core/toasts";
import { playerName } from "../games/names";
import { openLanguages } from "../pages/language";
import { openSettings } from "../pages/settings";
import { openPrivateLink, sharing } from "../pages/share";
import { type Context, isUnderWay } from "./context";
import { openDiceReport } from "./dice-report";
import { stopClocksUnder } from "./reading-break";
import { recordButton } from "./record-button";
import { actWithConsent, unseat } from "./seats";

/** Opens the menu of the tools that are seldom needed. */
export function openMore(context: Context): void {
  const { match, token } = context.feed;
  const underWay = isUnderWay(match);
  const people = match.seats.filter((seat) => match.players[seat]?.kind === "person");
  const guests = match.host && match.can_leave && underWay ? people.filter((seat) => !match.you.includes(seat)) : [];
  const tool = (spec: ButtonSpec, use: () => unknown): HTMLElement =>
    button(spec, () => {
      dialog.close();
      use();
    });
  const tools: Child[] = [
    tool({ action: "settings", label: t("settings.title"), icon: "sliders" }, () =>
      stopClocksUnder(openSettings(), context),
    ),
    tool({ action: "language", label: t("settings.language"), icon: "globe" }, openLanguages),
    tool({ action: "type", label: t("access.open"), icon: "pencil" }, () =>
      document.querySelector<HTMLElement>(".console input")?.focus(),
    ),
    hasServer &&
      tool({ action: "watch-link", label: t("share.watch"), icon: "link" }, () =>
        publish(match.id, (page) =>
          openDialog(t("share.watch"), html("p", {}, t("share.watch.detail")), sharing(page)),
        ),
      ),
    hasServer &&
      match.you.length > 0 &&
      tool({ action: "device", label: t("share.device"), icon: "phone" }, () =>
        publish(match.id, (page) => openPrivateLink(page, token)),
      ),
    match.dice && tool({ action: "dice", label: t("dice.title"), icon: "die" }, () => openDiceReport(context)),
    recordButton(match),
    ...guests.map((seat) =>
      tool({ action: "unseat", label: t("match.unseat", { name: playerName(match, seat) }), icon: "person" }, () =>
        unseat(context, seat),
      ),
    ),
    !match.host &&
      match.can_leave &&
      tool({ action: "leave", label: t("lobby.leave"), icon: "back" }, () => giveUp(context, "leave")),
    underWay &&
      match.policy.draws &&
      people.length > 1 &&
      tool({ action: "draw", label: t("match.draw"), icon: "equal" }, () => giveUp(context, "draw")),
    underWay &&
      match.policy.abandoning &&
      tool({ action: "abandon", label: t("match.abandon"), icon: "close" }, () => giveUp(context, "abandon")),
  ];
  const dialog = openDialog(t("match.more"), html("div", { class: "menu-list" }, ...tools));
}

/** Offers a link only once it leads somewhere. */
async function publish(id: string, offerLink: (page: string) => HTMLElement | Promise<HTMLElement>): Promise<void> {
  const notice = standingToast(t("share.sending"));
  try {
    const published = await publishMatch(id);
    const dialog = await offerLink(`/m/${published.id}`);
    if (published.moved) dialog.querySelector("p")?.append(" ", t("share.moved"));
  } catch (error) {
    toast(wordsFor(error));
  }
  notice.remove();
}

function giveUp(context: Context, action: "draw" | "abandon" | "leave"): Promise<boolean> {
  const label = t(action === "leave" ? "lobby.leave" : `match.${action}`);
  return actWithConsent(context, { action }, () => t(`match.${action}.question`), { label });
}
