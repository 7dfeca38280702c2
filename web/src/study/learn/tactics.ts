import type { PuzzleOutcome } from "../../api/types";
import { type ButtonSpec, button } from "../../core/buttons";
import { sound } from "../../core/sound";
import { t } from "../../core/text";
import { throwDie } from "../../games/die";
import type { TacticsLesson } from "../../games/lesson";
import { reasonText } from "../../games/names";
import type { Desk } from "../desk";
import { BEFORE_REPLY_MS, type Sitting } from "../sitting";

/** One move to find. Without a solution, the coach's hint is one. */
type Step = Pick<TacticsLesson, "aim" | "task"> & Partial<Pick<TacticsLesson, "solution" | "danger">>;

/** Takes moves from the position that is shown, until the lesson's aim is reached. */
export async function teachTactic(desk: Desk, sitting: Sitting, lesson: TacticsLesson): Promise<void> {
  desk.aids = lesson.aids;
  sitting.choices = lesson.choices;
  for (let step: Step = lesson; ; step = lesson.finish) {
    const { solved, reply } = await findMove(desk, sitting, step);
    if (solved || !reply) return;
    const { danger } = await sitting.ask(desk.spot, "danger", { seat: desk.spot.turn ?? "" });
    desk.note.say({ title: t("learn.right"), text: t("learn.unstoppable"), tone: "right" });
    // Past the desk, which would speak of these shots as the opponent's.
    desk.board.mark({ danger });
    await pressOf(desk, { action: "go-on", label: t("learn.next"), icon: "forward" });
    desk.note.assist();
    await sitting.play(reply);
  }
}

async function findMove(desk: Desk, sitting: Sitting, { aim, task, solution, danger }: Step): Promise<PuzzleOutcome> {
  const start = desk.spot;
  const advice = solution ? await sitting.advice(solution) : await sitting.ask(start, "hint", {});
  let revealed = false;
  const mark = (): void => desk.mark({ danger, advice: revealed ? { ...advice } : undefined });
  const reveal = button({ action: "reveal", label: t("puzzles.reveal"), icon: "bulb", look: "quiet" }, () => {
    revealed = true;
    mark();
  });
  for (;;) {
    desk.note.say({ title: task, seat: start.turn });
    desk.note.assist(reveal);
    mark();
    const move = await sitting.takeMove(throwDie);
    desk.note.assist();
    const [outcome] = await Promise.all([sitting.ask(start, "examine", { aim, move }), sitting.play(move)]);
    if (outcome.right) return outcome;
    await refute(desk, sitting, outcome);
    desk.show(start);
  }
}

/** Says and shows why a move is wrong, and waits until the player wants another try. */
async function refute(desk: Desk, sitting: Sitting, { reason, reply }: PuzzleOutcome): Promise<void> {
  sound("deny");
  desk.note.say({ title: t("puzzles.wrong"), text: reason && reasonText(desk.spot.game, reason), tone: "wrong" });
  if (reply) {
    await sitting.pause(BEFORE_REPLY_MS);
    await sitting.play(reply);
  }
  await pressOf(desk, { action: "retry", label: t("study.retry"), icon: "undo" });
}

function pressOf(desk: Desk, spec: ButtonSpec): Promise<void> {
  return new Promise((resolve) => desk.note.conclude(button({ ...spec, look: "primary" }, resolve)));
}
