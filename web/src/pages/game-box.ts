import { addressOf } from "../core/address";
import { button, linkButton } from "../core/buttons";
import { html } from "../core/dom";
import { t } from "../core/text";
import type { Game } from "../games/contract";
import { gameName } from "../games/names";
import { progressIn } from "../study/progress";
import { playWithGrownUp, startChildMatch } from "./little-ones";

/** A game's card on the front page. It needs no request, so it never holds that page up. */
export function gameBox(game: Game): HTMLElement {
  const setup = `/new/${game.name}`;
  const name = gameName(game.name);
  return html(
    "section",
    { class: "card box", "data-game": game.name },
    html(
      "a",
      { class: "lid", href: addressOf(setup), "aria-label": t("front.playGame", { game: name }) },
      game.picture(),
    ),
    html("h2", {}, name, " ", html("small", {}, t(`${game.name}.nativeName`))),
    html("p", {}, t(`${game.name}.blurb`)),
    html(
      "div",
      { class: "box-study" },
      lessonsLink(game),
      linkButton(
        { action: "puzzles", label: t("puzzles.title"), icon: "puzzle", look: "quiet" },
        `/puzzles/${game.name}`,
      ),
    ),
    html(
      "div",
      { class: "ways" },
      html(
        "div",
        { class: "little-ones", role: "group", "aria-label": t("front.child") },
        button({ action: "child", label: t("front.child"), icon: "star" }, () => startChildMatch(game)),
        button({ action: "grown-up", label: t("front.grownUp"), icon: "people" }, () => playWithGrownUp(game)),
      ),
      linkButton({ action: "play", label: t("front.play"), icon: "play", look: "primary" }, setup),
    ),
  );
}

function lessonsLink(game: Game): HTMLElement {
  const all = game.lessonCount;
  const done = Math.min(Object.keys(progressIn("lessons", game.name)).length, all);
  const label = done > 0 ? t("ways.learnt", { title: t("learn.title"), done, all }) : t("learn.title");
  return linkButton({ action: "learn", label, icon: "bulb", look: "quiet" }, `/learn/${game.name}`);
}
