import { tellMarks } from "../access/telling";
import { say } from "../access/voice";
import { sentences } from "../access/words";
import { wordsFor } from "../api/client";
import { askAbout, type Questions } from "../api/study";
import { button } from "../core/buttons";
import { setAttributes } from "../core/dom";
import { prefer, preferences } from "../core/preferences";
import { t } from "../core/text";
import { toast } from "../core/toasts";
import type { Board, Marks } from "../games/contract";
import { reasonText } from "../games/names";
import { type Context, ownSeats } from "./context";

/** The coach during a match: a hint on request, and danger while its switch is on. */
export class Help {
  readonly hintButton = button({ action: "hint", label: t("help.hint"), icon: "bulb", look: "round" }, () =>
    this.showHint(),
  );
  readonly dangerSwitch = button({ action: "danger", label: t("help.danger"), icon: "warning" }, () => {
    prefer({ danger: !preferences.danger });
    this.draw();
    void this.showDanger();
  });
  /** The turn that is on offer. */
  private turn?: { board: Board; signal: AbortSignal; marks: Marks; thinking?: boolean };

  constructor(
    private readonly context: Context,
    private readonly say: (reason: string) => void,
  ) {}

  /** Helps with a turn until the signal aborts. */
  accompany(board: Board, signal: AbortSignal): void {
    if (!this.context.feed.match.help) return;
    this.turn = { board, signal, marks: {} };
    signal.addEventListener("abort", () => {
      this.turn = undefined;
      board.mark({});
    });
    void this.showDanger();
  }

  draw(): void {
    const { match } = this.context.feed;
    const hidden = !match.help || ownSeats(match).length === 0 || match.status === "over";
    const idle = !this.turn || match.needs === "roll" || match.status !== "playing";
    setAttributes(this.hintButton, { hidden, disabled: idle || this.turn?.thinking });
    setAttributes(this.dangerSwitch, { hidden, "aria-pressed": String(preferences.danger) });
  }

  private async showHint(): Promise<void> {
    const { turn } = this;
    if (!turn) return;
    turn.thinking = true;
    this.draw();
    const hint = await this.ask("hint", {}, turn.signal);
    turn.thinking = false;
    this.draw();
    if (!hint) return;
    turn.board.mark(Object.assign(turn.marks, { advice: hint }));
    const reason = reasonText(this.context.game.name, hint.reason);
    this.say(reason);
    say(sentences(tellMarks({ advice: hint }, this.context.feed.match), reason));
  }

  private async showDanger(): Promise<void> {
    const { turn } = this;
    if (!turn) return;
    const { needs, turn: seat = "" } = this.context.feed.match;
    const wanted = preferences.danger && needs !== "lineup";
    const answer = wanted ? await this.ask("danger", { seat }, turn.signal) : undefined;
    if (turn.signal.aborted) return;
    turn.board.mark(Object.assign(turn.marks, { danger: preferences.danger ? answer?.danger : undefined }));
    say(tellMarks({ danger: turn.marks.danger }, this.context.feed.match));
  }

  /** Help is shown only once the log has it, so that a result cannot pass for unaided. */
  private async noteHelp(seat: string | undefined): Promise<void> {
    const { feed } = this.context;
    if (!feed.events.some((event) => event.type === "hint" && event.seat === seat))
      await feed.act({ action: "hint", seat });
  }

  /** Gives nothing if the coach fails, or the turn has ended meanwhile. */
  private async ask<Name extends keyof Questions>(
    question: Name,
    more: Questions[Name][0],
    signal: AbortSignal,
  ): Promise<Questions[Name][1] | undefined> {
    const { game, options, pitch, seats, position, turn, needs, score, tally, roll } = this.context.feed.match;
    const spot = { game, options, pitch, seats, position, turn, needs, score, tally, roll };
    try {
      const [answer] = await Promise.all([askAbout(spot, question, more), this.noteHelp(turn)]);
      return signal.aborted ? undefined : answer;
    } catch (error) {
      if (!signal.aborted) toast(wordsFor(error));
      return undefined;
    }
  }
}
