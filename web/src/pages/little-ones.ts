import { turnOnReading } from "../access/aloud";
import { hasServer } from "../api/server";
import { button } from "../core/buttons";
import { openDialog } from "../core/dialogs";
import { html } from "../core/dom";
import { t } from "../core/text";
import type { Game } from "../games/contract";
import { currentProfile, labelOf, type Profile } from "../people/profiles";
import { seated, seatedFirst } from "../people/seats";
import { peopleTiles } from "../people/tiles";
import { seatingWith, startMatch } from "./plan";
import { namedProfiles } from "./sitters";
import { usualTerms, withTerms } from "./terms-questions";

/** Starts a small child's game. The child has the first seat, at this device. */
export function startChildMatch(
  game: Game,
  opponent: "bot:1" | "me" | "open" = "bot:1",
  grownUp?: Profile,
): Promise<void> {
  turnOnReading();
  const aids = game.aids && { [game.usualSeats[0] ?? ""]: "few" };
  const players = seatingWith(game, opponent);
  const [first = "", second = ""] = game.usualSeats;
  const people = grownUp ? seated({ [first]: currentProfile(), [second]: grownUp }) : seatedFirst(players);
  const request = { game: game.name, options: game.childOptions, players, ...people, aids };
  return startMatch(withTerms(request, usualTerms()));
}

/** Asks who the grown-up is and where they sit, if there is a choice. */
export function playWithGrownUp(game: Game): void {
  const child = currentProfile();
  const others = child.name ? namedProfiles().filter(({ token }) => token !== child.token) : [];
  const here = (grownUp?: Profile): Promise<void> => startChildMatch(game, "me", grownUp);
  if (!hasServer && others.length === 0) {
    void here();
    return;
  }
  const choose = others.length > 0;
  openDialog(
    t("front.grownUp.title"),
    html("p", {}, choose ? t("front.grownUp.who", { name: labelOf(child) }) : t("front.grownUp.detail")),
    choose && peopleTiles(others, here, { label: t("seat.guest"), add: () => here() }),
    html(
      "div",
      { class: "menu-list" },
      !choose && button({ action: "here", label: t("setup.company.here"), icon: "people" }, () => here()),
      hasServer &&
        button({ action: "by-link", label: t("front.grownUp.link"), icon: "link" }, () =>
          startChildMatch(game, "open"),
        ),
    ),
  );
}
