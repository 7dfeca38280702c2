import { turnOnReading } from "../access/aloud";
import { hasServer } from "../api/server";
import { button } from "../core/buttons";
import { openDialog } from "../core/dialogs";
import { html } from "../core/dom";
import { t } from "../core/text";
import type { Game } from "../games/contract";
import { seatedFirst } from "../people/seats";
import { seatingWith, startMatch } from "./plan";
import { usualTerms, withTerms } from "./terms-questions";

/** Starts a small child's game. The child has the first seat, at this device. */
export function startChildMatch(game: Game, opponent: "bot:1" | "me" | "open" = "bot:1"): Promise<void> {
  turnOnReading();
  const aids = game.aids && { [game.usualSeats[0] ?? ""]: "few" };
  const players = seatingWith(game, opponent);
  const request = { game: game.name, options: game.childOptions, players, ...seatedFirst(players), aids };
  return startMatch(withTerms(request, usualTerms()));
}

/** Asks where the grown-up sits, if there is a choice. */
export function playWithGrownUp(game: Game): void {
  if (!hasServer) {
    void startChildMatch(game, "me");
    return;
  }
  openDialog(
    t("front.grownUp.title"),
    html("p", {}, t("front.grownUp.detail")),
    html(
      "div",
      { class: "menu-list" },
      button({ action: "here", label: t("setup.company.here"), icon: "people" }, () => startChildMatch(game, "me")),
      button({ action: "by-link", label: t("front.grownUp.link"), icon: "link" }, () => startChildMatch(game, "open")),
    ),
  );
}
