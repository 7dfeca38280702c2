import "./learn.css";
import { addressOf } from "../../core/address";
import { linkButton } from "../../core/buttons";
import { type Child, html } from "../../core/dom";
import { t } from "../../core/text";
import { books } from "../../games/books";
import type { Game } from "../../games/contract";
import { type Lesson, seriesOf } from "../../games/lesson";
import { titledFrame } from "../../pages/frame";
import { doneMark, gameTabs, tally } from "../parts";
import { progressIn } from "../progress";

export function lessonPath(game: Game, lesson: Lesson): string {
  return `/learn/${game.name}/${lesson.id}`;
}

/** A series under its heading, which has the way to its first lesson that is not done. */
function course(game: Game, series: Lesson["series"]): Child[] {
  const lessons = seriesOf(books[game.name].lessons(), series);
  if (lessons.length === 0) return [];
  const progress = progressIn("lessons", game.name);
  const left = lessons.filter(({ id }) => !progress[id]);
  const [next] = left;
  const label = !next ? t("front.play") : left.length === lessons.length ? t("learn.start") : t("learn.goOn");
  const way = next ? lessonPath(game, next) : `/new/${game.name}`;
  const [lead, finished] = series
    ? [t("learn.tactics"), t("learn.tactics.finished")]
    : [t("learn.lead"), t("learn.finished")];
  return [
    html(
      "section",
      { class: "card course-head" },
      html("div", {}, html("h2", {}, next ? lead : finished), tally(lessons.length - left.length, lessons.length)),
      linkButton({ action: series ?? "start", label, icon: "play", look: "primary" }, way),
    ),
    lessonTiles(game, series, next),
  ];
}

export function lessonsPage(game: Game): HTMLElement {
  return titledFrame(
    "course",
    t("learn.title"),
    gameTabs("learn", game.name),
    ...course(game, undefined),
    ...course(game, "tactics"),
    html(
      "p",
      { class: "buttons" },
      linkButton({ action: "rules", label: t("learn.rules"), icon: "book" }, `/rules/${game.name}`),
      linkButton({ action: "puzzles", label: t("puzzles.title"), icon: "puzzle" }, `/puzzles/${game.name}`),
    ),
  );
}

export function lessonTiles(game: Game, series: Lesson["series"], current?: Lesson): HTMLElement {
  const progress = progressIn("lessons", game.name);
  const tile = (lesson: Lesson): HTMLElement =>
    html(
      "a",
      {
        class: "card",
        href: addressOf(lessonPath(game, lesson)),
        "aria-current": lesson.id === current?.id && "step",
        "data-lesson": lesson.id,
        "data-rules": !lesson.series && lesson.rules.join(" "),
      },
      html("span", { class: "tile-picture", "aria-hidden": "true" }, lesson.picture()),
      html("strong", {}, lesson.title),
      progress[lesson.id] && doneMark(),
    );
  return html(
    "ol",
    { class: "lesson-tiles" },
    ...seriesOf(books[game.name].lessons(), series).map((lesson) => html("li", {}, tile(lesson))),
  );
}
