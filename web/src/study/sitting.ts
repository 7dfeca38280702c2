import { tellPlay } from "../access/telling";
import { say } from "../access/voice";
import { retryWithNotice } from "../api/retry-notice";
import { askAbout, type Questions } from "../api/study";
import type { MatchEvent, Played, Spot } from "../api/types";
import { setAttributes } from "../core/dom";
import { beat } from "../core/motion";
import type { Marks, Offer } from "../games/contract";
import type { Desk } from "./desk";

/** The pause before the opponent's reply in a lesson or a puzzle. */
export const BEFORE_REPLY_MS = 500;

/** A task's use of the desk. Once another task has begun, nothing that this one waits for settles. */
export class Sitting {
  /** Replaces members of the choices that the board is offered. */
  choices?: object;

  constructor(
    private readonly desk: Desk,
    readonly signal: AbortSignal,
  ) {}

  request<Reply>(attempt: () => Promise<Reply>): Promise<Reply> {
    return retryWithNotice(attempt, this.signal);
  }

  ask<Name extends keyof Questions>(spot: Spot, name: Name, more: Questions[Name][0]): Promise<Questions[Name][1]> {
    return this.request(() => askAbout(spot, name, more));
  }

  /** Returns a move with its routes, as the board needs it for a mark. */
  async advice(move: string): Promise<NonNullable<Marks["advice"]>> {
    return { move, detail: (await this.ask(this.desk.spot, "preview", { move })).detail };
  }

  /** Lets the seat in turn act. Returns its move, or nothing if it has asked for a roll. */
  offer(): Promise<string | undefined> {
    const { spot, board, layout } = this.desk;
    const ending = new AbortController();
    const { signal } = ending;
    const ask: Sitting["ask"] = (...question) => retryWithNotice(() => askAbout(...question), signal);
    this.signal.addEventListener("abort", () => ending.abort(), { signal });
    setAttributes(layout.element, { "data-offer": true });
    signal.addEventListener("abort", () => setAttributes(layout.element, { "data-offer": false }));

    return new Promise((resolve) => {
      const act = (move?: string): void => {
        if (signal.aborted) return;
        ending.abort();
        this.desk.hush();
        resolve(move);
      };
      const offer: Offer = {
        seat: spot.turn ?? "",
        needs: spot.roll ? "move" : (spot.needs ?? "move"),
        aids: this.desk.aids,
        signal,
        // Whoever studies wants to make even an only move.
        autoplay: false,
        choices: async <Choices>(begun = "") => ({
          ...((await ask(spot, "choices", { begun })).choices as Choices),
          ...this.choices,
        }),
        preview: (move) => ask(spot, "preview", { move }),
        roll: () => act(),
        play: act,
      };
      this.desk.offer = offer;
      board.offer(offer);
      this.desk.alongside(this.desk.game.speech.prompt(offer, spot).then(say));
    });
  }

  /** Takes a move, throwing the die first if the board asks for that. */
  async takeMove(die: () => number, onRoll?: () => void): Promise<string> {
    for (;;) {
      const move = await this.offer();
      if (move !== undefined) return move;
      const [{ spot }, roll] = [this.desk, die()];
      await this.animate({ seq: 0, type: "roll", seat: spot.turn, roll }, { ...spot, roll });
      onRoll?.();
    }
  }

  /** Plays a move in the position that is shown. */
  async play(move: string): Promise<Played> {
    const played = await this.ask(this.desk.spot, "play", { move });
    await this.animate(played.event, played.spot);
    return played;
  }

  animate(event: MatchEvent, after: Spot): Promise<void> {
    say(tellPlay(event, after, this.desk.nameOf));
    return this.unlessEnded(this.desk.animate(event, after));
  }

  pause(ms: number): Promise<void> {
    return this.unlessEnded(beat(ms));
  }

  private async unlessEnded(work: Promise<void>): Promise<void> {
    await work;
    if (this.signal.aborted) await new Promise(() => {});
  }
}
