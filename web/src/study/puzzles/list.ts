import "./puzzles.css";
import { retryWithNotice } from "../../api/retry-notice";
import { listPuzzles, openSpot } from "../../api/study";
import type { GameName, Puzzle, PuzzleList } from "../../api/types";
import type { PuzzleProgress } from "../../api/wire.gen";
import { addressOf } from "../../core/address";
import { linkButton } from "../../core/buttons";
import { html } from "../../core/dom";
import { icon } from "../../core/icons";
import { lookUp, t } from "../../core/text";
import type { Game } from "../../games/contract";
import { titledFrame } from "../../pages/frame";
import { doneMark, gameTabs, tally } from "../parts";
import { progressIn } from "../progress";
import { loadPuzzleRating } from "./rating";

const GRADES = [1, 2, 3, 4, 5] as const;

export function puzzlePath(game: GameName, puzzle: Puzzle): string {
  return `/puzzles/${game}/${puzzle.id}`;
}

export function taskOf(game: GameName, { kind }: Puzzle): string {
  return lookUp(`${game}.puzzle.${kind}`) ?? t("puzzles.task");
}

export function stars(grade: number): HTMLElement {
  const label = t("puzzles.stars", { grade, all: GRADES.length });
  return html(
    "span",
    { class: "stars", role: "img", "aria-label": label },
    ...GRADES.slice(0, grade).map(() => icon("star")),
  );
}

export async function puzzlesPage(game: Game, signal: AbortSignal): Promise<HTMLElement> {
  const load = (): Promise<[PuzzleList, PuzzleProgress]> =>
    Promise.all([listPuzzles(game.name), loadPuzzleRating(game.name)]);
  const [{ puzzles, daily }, own] = await retryWithNotice(load, signal);
  const lead = own.history.length > 0 ? t("rating.puzzles", { rating: Math.round(own.rating) }) : t("puzzles.lead");
  const today = puzzles.find(({ id }) => id === daily);
  const next = puzzles.find(({ id }) => id === own.next);
  const gradeCard = (grade: (typeof GRADES)[number]): HTMLElement | false => {
    const graded = puzzles.filter((puzzle) => puzzle.grade === grade);
    const heading = html("h2", {}, t(`puzzles.grade.${grade}`), stars(grade));
    return (
      graded.length > 0 &&
      html(
        "details",
        { class: "card grade", open: grade === next?.grade },
        html("summary", {}, heading, tally(solvedOf(game.name, graded), graded.length)),
        puzzleTiles(game.name, puzzles, grade, next),
      )
    );
  };
  return titledFrame(
    "course",
    t("puzzles.title"),
    gameTabs("puzzles", game.name),
    today && (await dailyCard(game, today, signal)),
    html(
      "section",
      { class: "card course-head" },
      html("div", {}, html("h2", {}, lead), tally(solvedOf(game.name, puzzles), puzzles.length)),
      next && linkButton({ action: "next", label: t("puzzles.next"), icon: "forward" }, puzzlePath(game.name, next)),
    ),
    ...GRADES.map(gradeCard),
  );
}

function solvedOf(game: GameName, puzzles: Puzzle[]): number {
  const progress = progressIn("puzzles", game);
  return puzzles.filter(({ id }) => progress[id] === "solved").length;
}

async function dailyCard(game: Game, puzzle: Puzzle, signal: AbortSignal): Promise<HTMLElement> {
  const { options, position } = puzzle;
  const opened = await retryWithNotice(() => openSpot({ game: game.name, options, position }), signal);
  const path = puzzlePath(game.name, puzzle);
  const solved = progressIn("puzzles", game.name)[puzzle.id] === "solved";
  return html(
    "section",
    { class: "card daily" },
    html(
      "a",
      { href: addressOf(path), tabindex: -1, "aria-hidden": "true" },
      opened.fault === undefined && game.picture(opened.spot),
    ),
    html("div", {}, html("h2", {}, t("puzzles.daily")), stars(puzzle.grade), html("p", {}, taskOf(game.name, puzzle))),
    linkButton(
      { action: "daily", label: solved ? t("learn.again") : t("puzzles.solve"), icon: "play", look: "primary" },
      path,
    ),
    solved && doneMark(),
  );
}

/** The puzzles of one grade, numbered within the whole list. */
export function puzzleTiles(game: GameName, puzzles: Puzzle[], grade: number, current?: Puzzle): HTMLElement {
  const progress = progressIn("puzzles", game);
  const tiles = puzzles.map((puzzle, index) => {
    const done = progress[puzzle.id];
    const label = t(`puzzles.tile.${done ?? "open"}`, { number: index + 1, task: taskOf(game, puzzle) });
    const link = { href: addressOf(puzzlePath(game, puzzle)), "aria-label": label, title: label, "data-done": done };
    const sign = done && icon(done === "solved" ? "check" : "bulb");
    return (
      puzzle.grade === grade &&
      html("li", {}, html("a", { ...link, "aria-current": puzzle === current && "step" }, String(index + 1), sign))
    );
  });
  return html("ol", { class: "puzzle-tiles" }, ...tiles);
}
