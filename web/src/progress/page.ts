import "./progress.css";
import { wordsFor } from "../api/client";
import { tokens } from "../api/keys";
import { lastKnown } from "../api/last-known";
import { loadOwnRatings } from "../api/ratings";
import { retry } from "../api/retry";
import { hasServer } from "../api/server";
import { type Child, fill, html } from "../core/dom";
import { sleep } from "../core/sleep";
import { t } from "../core/text";
import type { Game } from "../games/contract";
import { games } from "../games/index";
import { ladder } from "../ladder/ladder";
import { titledFrame } from "../pages/frame";
import { whose } from "../people/whose";
import { gameTabs } from "../study/parts";
import { loadPuzzleRating } from "../study/puzzles/rating";
import { givenAway, matchRating, puzzleRating } from "./cards";

/** After this long, the page is shown without the cards that have not arrived. */
const WAIT_MS = 1200;

/** The game of the profile's last known result. */
export function latestGame(): Game {
  const matches = lastKnown(tokens()[0]).histories?.flatMap((history) => history.matches) ?? [];
  const [latest] = matches.toSorted((a, b) => Date.parse(b.ended) - Date.parse(a.ended));
  return games[latest?.game ?? "football"];
}

export async function progressPage(game: Game, signal: AbortSignal): Promise<HTMLElement> {
  const { name } = game;
  const arrivals: Promise<unknown>[] = [];
  /** `known` is shown while the server cannot be reached. */
  const card = (
    kind: "matches" | "puzzles" | "reviews",
    load: () => Promise<Child[]>,
    known?: Child[],
  ): HTMLElement => {
    const heading = html("h2", {}, t(`progress.${kind}`));
    const section = html("section", { class: "card", "data-card": kind });
    const show = (...content: Child[]): void => fill(section, heading, ...content);
    const note = html("p", { class: "hint", role: "status" }, t("progress.loading"));
    const failed = (error: unknown): never => {
      note.textContent = t(known ? "progress.lastKnown" : "progress.waiting");
      throw error;
    };
    show(note, ...(known ?? []));
    arrivals.push(
      retry(() => load().catch(failed), signal).then(
        (content) => show(...content),
        (error) => show(html("p", {}, wordsFor(error))),
      ),
    );
    return section;
  };
  const [own] = tokens();
  const { ratings } = lastKnown(own);
  const cards = [
    ladder(game, signal),
    hasServer &&
      card("matches", async () => matchRating(name, await loadOwnRatings(own)), ratings && matchRating(name, ratings)),
    card("puzzles", async () => puzzleRating(name, await loadPuzzleRating(name))),
    card("reviews", async () => givenAway(name)),
  ];
  await Promise.race([Promise.all(arrivals), sleep(WAIT_MS)]);
  return titledFrame("progress-page", t("progress.title"), whose(), gameTabs("progress", name), ...cards);
}
