import { retryWithNotice } from "../../api/retry-notice";
import { openSpot } from "../../api/study";
import type { Spot } from "../../api/types";
import { button, linkButton } from "../../core/buttons";
import { fill, html } from "../../core/dom";
import { sound } from "../../core/sound";
import { t } from "../../core/text";
import type { Game } from "../../games/contract";
import { throwDie } from "../../games/die";
import type { Lesson } from "../../games/lesson";
import { messagePage } from "../../pages/frame";
import { childRequest, startMatch } from "../../pages/plan";
import { Desk } from "../desk";
import { noteProgress } from "../progress";
import type { Sitting } from "../sitting";
import { lessonPath, lessonTiles } from "./list";

/** How long a wrong move stays on the board. */
const WRONG_MOVE_MS = 1100;

export async function lessonPage(game: Game, id: string, signal: AbortSignal): Promise<HTMLElement> {
  const lessons = game.lessons();
  const lesson = lessons.find((each) => each.id === id);
  if (!lesson) return messagePage(t("error.no-such-page"));
  const { options, position } = lesson;
  const opened = await retryWithNotice(() => openSpot({ game: game.name, options, position }), signal);
  if (opened.fault !== undefined) return messagePage(opened.fault);
  return new LessonView(game, lessons, lesson, opened.spot, signal).element;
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
    fill(this.list, lessonTiles(this.game, this.lesson));
    this.list.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  private begin(): void {
    this.desk.run((sitting) => this.teach(sitting));
  }

  private async teach(sitting: Sitting): Promise<void> {
    const { desk, lesson, start } = this;
    desk.note.say({ title: lesson.task, seat: start.turn });
    desk.note.assist();
    desk.show(start);
    const advice = await sitting.advice(lesson.solution);
    // The way is drawn once the die has said how far it goes.
    const mark = (): void =>
      desk.mark({ danger: lesson.danger, advice: desk.spot.roll === lesson.roll ? advice : undefined });
    for (;;) {
      mark();
      const move = await sitting.takeMove(() => lesson.roll ?? throwDie(), mark);
      const before = desk.spot;
      const { event } = await sitting.play(move);
      if (lesson.accepts(event)) return this.finish();
      sound("deny");
      desk.note.say({ title: t("learn.wrong"), text: lesson.task, tone: "wrong" });
      await sitting.pause(WRONG_MOVE_MS);
      desk.show(before);
    }
  }

  private finish(): void {
    const { desk, game, lesson, next } = this;
    noteProgress("lessons", game.name, lesson.id, "solved");
    this.drawList();
    desk.celebrate(this.start.turn ?? "", next ? "goal" : "win");
    desk.note.say({ title: next ? t("learn.right") : t("learn.ready"), text: lesson.learnt, tone: "right" });
    desk.note.conclude(
      button({ action: "again", label: t("learn.again"), icon: "again", look: "round" }, () => this.begin()),
      next
        ? linkButton(
            { action: "next", label: t("learn.next"), icon: "forward", look: "primary" },
            lessonPath(game, next),
          )
        : button({ action: "first-match", label: t("learn.firstMatch"), icon: "play", look: "primary" }, () =>
            startMatch(childRequest(game)),
          ),
    );
  }
}
