import { sentence } from "../../access/words";
import { server } from "../../api/server";
import type { Judged, MatchEvent, Spot } from "../../api/types";
import { button } from "../../core/buttons";
import { dropDown } from "../../core/choices";
import { type Child, html, setAttributes } from "../../core/dom";
import { t } from "../../core/text";
import type { Marks } from "../../games/contract";
import { FACES, throwDie } from "../../games/die";
import { reasonText, seatName, winnersText } from "../../games/names";
import type { Desk } from "../desk";
import type { Sitting } from "../sitting";
import { tellVerdict, verdict } from "../verdict";

interface Step {
  spot: Spot;
  lastMove?: MatchEvent;
  /** Where that move was chosen. */
  before?: Spot;
  judged?: Judged;
}

/** The note's title names the next seat, so this names the one that moved. */
function verdictOn({ spot: { game }, lastMove, judged }: Step): Child {
  const played = { seat: seatName(game, lastMove?.seat ?? ""), move: lastMove?.move ?? "" };
  return verdict(game, judged, t("position.played", played));
}

/** Lets every side be played from a position, with the coach's word on each move. */
export class FreePlay {
  private step: Step;
  private readonly earlier: Step[] = [];
  private marks: Marks = {};
  private showsDanger = false;
  private sitting!: Sitting;
  private readonly undo = button({ action: "undo", label: t("position.undo"), icon: "undo" }, () => this.takeBack());
  private readonly hint = button({ action: "hint", label: t("position.hint"), icon: "bulb" }, () =>
    this.desk.alongside(this.advise()),
  );
  private readonly danger = button({ action: "danger", label: t("position.danger"), icon: "warning" }, () => {
    this.showsDanger = !this.showsDanger;
    this.desk.alongside(this.markDanger());
  });
  readonly buttons = [this.undo, this.hint, this.danger];

  constructor(
    private readonly desk: Desk,
    spot: Spot,
    private readonly onShow: (spot: Spot) => void,
  ) {
    this.step = { spot };
    this.resume();
  }

  private takeBack(): void {
    this.step = this.earlier.pop() ?? this.step;
    this.resume();
  }

  private resume(): void {
    this.desk.run((sitting) => {
      this.sitting = sitting;
      this.desk.show(this.step.spot, this.step.lastMove, this.step.before);
      return this.playOn();
    });
  }

  private async playOn(): Promise<void> {
    const { desk, sitting } = this;
    const rolled = (): void => {
      this.step.spot = desk.spot;
      this.draw();
    };
    for (this.arrive(); !desk.spot.result; this.arrive()) {
      const move = await sitting.takeMove(throwDie, rolled);
      const before = desk.spot;
      const { event, spot } = await sitting.ask(before, "play", { move });
      const step: Step = { spot, lastMove: event, before };
      this.earlier.push(this.step);
      this.step = step;
      await sitting.animate(event, spot);
      desk.alongside(this.judge(before, move, step));
    }
  }

  private arrive(): void {
    this.marks = {};
    this.draw();
    this.desk.alongside(this.markDanger());
  }

  private draw(): void {
    const { spot } = this.step;
    const { dice } = server.games[spot.game];
    this.undo.disabled = this.earlier.length === 0;
    this.hint.disabled = Boolean(spot.result) || (dice && !spot.roll);
    this.sayVerdict(this.step);
    if (spot.result) this.desk.note.conclude();
    else this.desk.note.assist(dice && this.rollChooser());
    this.onShow(spot);
  }

  private sayVerdict(step: Step): void {
    this.say(verdictOn(step), tellVerdict(step.judged, step.before ?? step.spot));
  }

  private say(text: Child, spoken: string): void {
    const { turn = "", result } = this.step.spot;
    const title = result
      ? winnersText(result.winners.map(this.desk.nameOf))
      : t("turn.named", { name: this.desk.nameOf(turn) });
    this.desk.note.say({ title, text, seat: result ? result.winners[0] : turn, spoken: spoken || sentence(title) });
  }

  private rollChooser(): HTMLElement {
    const chooser = dropDown({
      name: "roll",
      label: t("position.setDie"),
      choices: [
        { value: "", label: t("position.setDie") },
        ...FACES.map((roll) => ({ value: String(roll), label: t("position.roll", { roll }) })),
      ],
      chosen: String(this.step.spot.roll ?? ""),
      choose: (face) => {
        this.step.spot = { ...this.step.spot, roll: Number(face) || undefined };
        this.resume();
        this.desk.note.element.querySelector("select")?.focus();
      },
    });
    return html("div", { class: "roll-chooser" }, chooser);
  }

  private async judge(before: Spot, move: string, step: Step): Promise<void> {
    step.judged = await this.sitting.ask(before, "judge", { move });
    if (step === this.step && !this.marks.advice) this.sayVerdict(step);
  }

  private async advise(): Promise<void> {
    const { step } = this;
    if (step.spot !== this.desk.spot) return;
    const advice = await this.sitting.ask(step.spot, "hint", {});
    if (step !== this.step) return;
    this.mark({ advice });
    this.say(
      html("p", {}, reasonText(step.spot.game, advice.reason), " ", html("span", { class: "better" }, advice.move)),
      reasonText(step.spot.game, advice.reason),
    );
  }

  private async markDanger(): Promise<void> {
    const { step } = this;
    const { turn: seat = "", result } = step.spot;
    setAttributes(this.danger, { "aria-pressed": String(this.showsDanger) });
    const answer = this.showsDanger && !result ? await this.sitting.ask(step.spot, "danger", { seat }) : undefined;
    // While a move is still being played, its end will ask again.
    if (step === this.step && step.spot === this.desk.spot)
      this.mark({ danger: this.showsDanger ? answer?.danger : undefined });
  }

  private mark(change: Marks): void {
    this.marks = { ...this.marks, ...change };
    this.desk.mark(this.marks);
  }
}
