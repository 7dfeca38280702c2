import "./progress.css";
import { wordsFor } from "../api/client";
import { tokens } from "../api/keys";
import { loadOwnRatings } from "../api/ratings";
import { retry } from "../api/retry";
import { hasServer } from "../api/server";
import { type Child, fill, html } from "../core/dom";
import { sleep } from "../core/sleep";
import { t } from "../core/text";
import type { Game } from "../games/contract";
import { ladder } from "../ladder/ladder";
import { titledFrame } from "../pages/frame";
import { gameTabs } from "../study/parts";
import { loadPuzzleRating } from "../study/puzzles/rating";
import { givenAway, matchRating, puzzleRating } from "./cards";

/** After this long, the page is shown without the cards that have not arrived. */
const WAIT_MS = 1200;

export async function progressPage(game: Game, signal: AbortSignal): Promise<HTMLElement> {
  const { name } = game;
  const arrivals: Promise<unknown>[] = [];
  const card = (kind: "matches" | "puzzles" | "reviews", load: () => Promise<Child[]>): HTMLElement => {
    const heading = html("h2", {}, t(`progress.${kind}`));
    const section = html(
      "section",
      { class: "card", "data-card": kind },
      heading,
      html("p", {}, t("progress.waiting")),
    );
    arrivals.push(
      retry(load, signal).then(
        (content) => fill(section, heading, ...content),
        (error) => fill(section, heading, html("p", {}, wordsFor(error))),
      ),
    );
    return section;
  };
  const cards = [
    ladder(game, signal),
    hasServer && card("matches", async () => matchRating(name, await loadOwnRatings(tokens()[0]))),
    card("puzzles", async () => puzzleRating(name, await loadPuzzleRating(name))),
    card("reviews", async () => givenAway(name)),
  ];
  await Promise.race([Promise.all(arrivals), sleep(WAIT_MS)]);
  return titledFrame("progress-page", t("progress.title"), gameTabs("progress", name), ...cards);
}
