import type { GameName } from "../api/types";
import type { OwnRatings, Progress } from "../api/wire.gen";
import { linkButton } from "../core/buttons";
import { type Child, html } from "../core/dom";
import { listOf, numberOf, t } from "../core/text";
import { botName } from "../games/names";
import { isRough } from "../match/ratings";
import { type GivenAway, givenAwayIn } from "../study/review/given-away";
import { chart, type Mark, type Sample } from "./chart";

/** The truth lies within so many deviations 19 times in 20. */
const DEVIATIONS = 2;
/** So many of the last reviews are compared with those before. */
const RECENT = 5;

const figure = (text: string): HTMLElement => html("p", { class: "progress-figure" }, text);
const plain = (value: number): Mark => ({ value, label: numberOf(value) });

function inWords(own: Progress): Child[] {
  const bound = (side: number): number => 10 * Math.round((own.rating + side * DEVIATIONS * own.deviation) / 10);
  return [
    figure(numberOf(Math.round(own.rating))),
    html("p", {}, t("progress.range", { low: bound(-1), high: bound(1) }), isRough(own) && ` ${t("progress.rough")}`),
  ];
}

function samplesOf({ history }: Progress): Sample[] {
  return history.map(({ at, rating, deviation }) => ({
    at,
    value: Math.round(rating),
    margin: DEVIATIONS * deviation,
  }));
}

export function matchRating(game: GameName, { games, bots }: OwnRatings): Child[] {
  const own = games[game];
  const play = linkButton({ action: "play", label: t("progress.matches.go"), icon: "play" }, `/new/${game}`);
  if (!own?.history.length) return [html("p", {}, t("progress.matches.none")), play];
  const marks = (bots[game] ?? []).map((value, index) => ({ value, label: `${botName(game, index + 1)} ${value}` }));
  return [
    ...inWords(own),
    chart(samplesOf(own), marks),
    html("p", { class: "unseen" }, t("progress.bots", { bots: listOf(marks.map(({ label }) => label)) })),
    html("p", { class: "hint" }, t("progress.matches.legend", { count: own.history.length })),
    play,
  ];
}

export function puzzleRating(game: GameName, own: Progress): Child[] {
  const solve = linkButton({ action: "puzzles", label: t("progress.puzzles.go"), icon: "puzzle" }, `/puzzles/${game}`);
  if (own.history.length === 0) return [html("p", {}, t("progress.puzzles.none")), solve];
  const samples = samplesOf(own);
  const hundreds = samples.map(({ value }) => value / 100);
  const bounds = [Math.floor(Math.min(...hundreds)) - 2, Math.ceil(Math.max(...hundreds)) + 2];
  return [
    ...inWords(own),
    chart(
      samples,
      bounds.map((bound) => plain(100 * bound)),
    ),
    html("p", { class: "hint" }, t("progress.puzzles.legend", { count: samples.length })),
    solve,
  ];
}

function perMove(reviews: GivenAway[]): number {
  const sum = (name: "points" | "moves"): number => reviews.reduce((total, each) => total + each[name], 0);
  return Math.round((100 * sum("points")) / sum("moves")) / 100;
}

export function givenAway(game: GameName): Child[] {
  const all = givenAwayIn(game);
  const review = linkButton({ action: "history", label: t("progress.reviews.go"), icon: "chart" }, "/history");
  if (all.length === 0) return [html("p", {}, t("progress.reviews.none")), review];
  const [earlier, recent] = [all.slice(0, -RECENT), all.slice(-RECENT)];
  const samples = all.map((each) => ({ at: each.at, value: perMove([each]) }));
  const top = Math.max(1, Math.ceil(2 * Math.max(...samples.map(({ value }) => value)))) / 2;
  return [
    figure(numberOf(perMove(recent))),
    html(
      "p",
      {},
      t("progress.reviews.recent"),
      earlier.length > 0 && ` ${t("progress.reviews.earlier", { value: perMove(earlier) })}`,
    ),
    chart(samples, [plain(0), plain(top)]),
    html("p", { class: "hint" }, t("progress.reviews.legend", { count: all.length })),
    review,
  ];
}
