import "./learn.css";
import { addressOf } from "../../core/address";
import { linkButton } from "../../core/buttons";
import { html } from "../../core/dom";
import { t } from "../../core/text";
import type { Game } from "../../games/contract";
import type { Lesson } from "../../games/lesson";
import { titledFrame } from "../../pages/frame";
import { doneMark, gameTabs, tally } from "../parts";
import { progressIn } from "../progress";

export function lessonPath(game: Game, lesson: Lesson): string {
  return `/learn/${game.name}/${lesson.id}`;
}

export function lessonsPage(game: Game): HTMLElement {
  const lessons = game.lessons();
  const progress = progressIn("lessons", game.name);
  const left = lessons.filter(({ id }) => !progress[id]);
  const [next] = left;
  const label = !next ? t("front.play") : left.length === lessons.length ? t("learn.start") : t("learn.goOn");
  const way = next ? lessonPath(game, next) : `/new/${game.name}`;
  return titledFrame(
    "course",
    t("learn.title"),
    gameTabs("learn", game.name),
    html(
      "section",
      { class: "card course-head" },
      html(
        "div",
        {},
        html("h2", {}, next ? t("learn.lead") : t("learn.finished")),
        tally(lessons.length - left.length, lessons.length),
      ),
      linkButton({ action: "start", label, icon: "play", look: "primary" }, way),
    ),
    lessonTiles(game, next),
    html(
      "p",
      { class: "buttons" },
      linkButton({ action: "rules", label: t("learn.rules"), icon: "book" }, `/rules/${game.name}`),
      linkButton({ action: "puzzles", label: t("puzzles.title"), icon: "puzzle" }, `/puzzles/${game.name}`),
    ),
  );
}

export function lessonTiles(game: Game, current?: Lesson): HTMLElement {
  const progress = progressIn("lessons", game.name);
  const tile = (lesson: Lesson): HTMLElement =>
    html(
      "a",
      {
        class: "card",
        href: addressOf(lessonPath(game, lesson)),
        "aria-current": lesson.id === current?.id && "step",
        "data-lesson": lesson.id,
        "data-rules": lesson.rules.join(" "),
      },
      html("span", { class: "tile-picture", "aria-hidden": "true" }, lesson.picture()),
      html("strong", {}, lesson.title),
      progress[lesson.id] && doneMark(),
    );
  return html("ol", { class: "lesson-tiles" }, ...game.lessons().map((lesson) => html("li", {}, tile(lesson))));
}
