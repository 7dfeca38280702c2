import { sound } from "../../core/sound";
import { throwDie } from "../../games/die";
import type { RulesLesson } from "../../games/lesson";
import { reasonText } from "../../games/names";
import type { Desk } from "../desk";
import type { Sitting } from "../sitting";

/** How long a wrong move stays on the board. */
const WRONG_MOVE_MS = 1100;

/** Takes moves from the position that is shown, until one is right. */
export async function teachRule(desk: Desk, sitting: Sitting, lesson: RulesLesson): Promise<void> {
  desk.note.say({ title: lesson.task, seat: desk.spot.turn });
  desk.note.assist();
  const advice = await sitting.advice(lesson.solution);
  // The way is drawn once the die has said how far it goes.
  const mark = (): void =>
    desk.mark({ danger: lesson.danger, advice: desk.spot.roll === lesson.roll ? advice : undefined });
  for (;;) {
    mark();
    const move = await sitting.takeMove(() => lesson.roll ?? throwDie(), mark);
    const before = desk.spot;
    const { event } = await sitting.play(move);
    const examined = lesson.aim ? await sitting.ask(before, "examine", { aim: lesson.aim, move }) : undefined;
    const objection =
      examined?.reason && !examined.right ? reasonText(before.game, examined.reason) : lesson.objection(event);
    if (!objection) return;
    sound("deny");
    desk.note.say({ title: objection, text: lesson.task, tone: "wrong" });
    if (examined?.reply) await sitting.play(examined.reply);
    await sitting.pause(WRONG_MOVE_MS);
    desk.show(before);
  }
}
