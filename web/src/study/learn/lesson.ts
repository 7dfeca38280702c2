import { retryWithNotice } from "../../api/retry-notice";
import { openSpot } from "../../api/study";
import type { Spot } from "../../api/types";
import { button, linkButton } from "../../core/buttons";
import { fill, html } from "../../core/dom";
import { t } from "../../core/text";
import { books } from "../../games/books";
import type { Game } from "../../games/contract";
import { type Lesson, seriesOf } from "../../games/lesson";
import { messagePage } from "../../pages/frame";
import { startChildMatch } from "../../pages/little-ones";
import { Desk } from "../desk";
import { noteProgress } from "../progress";
import type { Sitting } from "../sitting";
import { lessonPath, lessonTiles } from "./list";
import { teachRule } from "./rules";
import { teachTactic } from "./tactics";

export async function lessonPage(game: Game, id: string, signal: AbortSignal): Promise<HTMLElement> {
  const lessons = books[game.name].lessons();
  const lesson = lessons.find((each) => each.id === id);
  if (!lesson) return messagePage(t("error.no-such-page"));
  const { options, position } = lesson;
  const opened = await retryWithNotice(() => openSpot({ game: game.name, options, position }), signal);
  if (opened.fault !== undefined) return messagePage(opened.fault);
  return new LessonView(game, seriesOf(lessons, lesson.series), lesson, opened.spot, signal).element;
}

class LessonView {
  readonly element: HTMLElement;
  private readonly desk: Desk;
  private readonly list = html("nav", { "aria-label": t("learn.all") });
  private readonly next: Lesson | undefined;

  constructor(
    private readonly game: Game,
    lessons: Lesson[],
    private readonly lesson: Lesson,
    private readonly start: Spot,
    signal: AbortSignal,
  ) {
    const number = lessons.indexOf(lesson) + 1;
    this.next = lessons[number];
    const heading = {
      title: lesson.title,
      detail: html("small", {}, t("learn.number", { number, all: lessons.length })),
      back: { label: t("learn.all"), path: `/learn/${game.name}` },
      more: { element: this.list },
    };
    this.desk = new Desk("lesson", heading, start, start.turn ?? "", signal);
    this.element = this.desk.layout.element;
    // A small screen never shows the list, and its pictures are costly.
    const sizing = new ResizeObserver(() => this.list.firstChild ?? requestAnimationFrame(() => this.drawList()));
    sizing.observe(this.list);
    signal.addEventListener("abort", () => sizing.disconnect());
    this.begin();
  }

  private drawList(): void {
    if (this.list.clientWidth === 0) return;
    fill(this.list, lessonTiles(this.game, this.lesson.series, this.lesson));
    this.list.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  private begin(): void {
    this.desk.run((sitting) => this.teach(sitting));
  }

  private async teach(sitting: Sitting): Promise<void> {
    const { desk, lesson, start } = this;
    desk.show(start);
    await (lesson.series === "tactics" ? teachTactic(desk, sitting, lesson) : teachRule(desk, sitting, lesson));
    this.finish();
  }

  private finish(): void {
    const { desk, game, lesson, next } = this;
    noteProgress("lessons", game.name, lesson.id, "solved");
    this.drawList();
    desk.celebrate(this.start.turn ?? "", next ? "goal" : "win");
    desk.note.say({
      title: next || lesson.series ? t("learn.right") : t("learn.ready"),
      text: lesson.learnt,
      tone: "right",
    });
    desk.note.conclude(
      button({ action: "again", label: t("learn.again"), icon: "again", look: "round" }, () => this.begin()),
      this.wayOn(),
    );
  }

  private wayOn(): HTMLElement {
    const { game, lesson, next } = this;
    if (next)
      return linkButton(
        { action: "next", label: t("learn.next"), icon: "forward", look: "primary" },
        lessonPath(game, next),
      );
    if (lesson.series)
      return linkButton(
        { action: "puzzles", label: t("puzzles.title"), icon: "puzzle", look: "primary" },
        `/puzzles/${game.name}`,
      );
    return button({ action: "first-match", label: t("learn.firstMatch"), icon: "play", look: "primary" }, () =>
      startChildMatch(game),
    );
  }
}
