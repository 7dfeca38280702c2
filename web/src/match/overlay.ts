import { readNext } from "../access/aloud";
import { type Child, html, refiller } from "../core/dom";
import { sound } from "../core/sound";
import { ignoreStrayTaps, UNBIDDEN_MS } from "../core/stray-taps";
import { noteResult } from "../ladder/rungs";
import { type Context, ownSeats } from "./context";
import { Lobby } from "./lobby";
import { pauseCard } from "./pause";
import { resultCard, resultTitle } from "./result";
import type { Stage } from "./stage";

/** What covers the board while nobody can move: the lobby, the pause, the result. */
export class Overlay {
  readonly element = html("div", { class: "overlay" });
  private readonly refill = refiller(this.element);
  private lobby?: Lobby;
  private celebrated: boolean;
  private dismissed = false;

  constructor(
    private readonly context: Context,
    private readonly stage: Stage,
    private readonly onDismiss: () => void,
    private readonly correctDie: () => void,
  ) {
    this.celebrated = context.feed.match.status === "over";
  }

  get card(): Element | null {
    return this.element.firstElementChild;
  }

  draw(caughtUp: boolean): void {
    const { match } = this.context.feed;
    const status = match.status === "over" && (!caughtUp || this.dismissed) ? "playing" : match.status;
    // The end of a match with a real die can be taken back.
    if (match.status !== "over") this.celebrated = this.dismissed = false;
    if (status === "waiting") {
      this.lobby ??= new Lobby(this.context);
      this.lobby.draw();
    }
    if (status === "over") noteResult(this.context.feed);
    if (status === "over" && !this.celebrated) this.celebrate();
    const details = status === "paused" ? [match.hold, ownSeats(match)] : status === "over" && match.rematch;
    const before = this.card;
    this.refill([status, details], (): Child[] => [
      status === "waiting" && this.lobby?.element,
      status === "paused" && pauseCard(this.context),
      status === "over" &&
        resultCard(this.context, this.correctDie, () => {
          this.dismissed = true;
          this.onDismiss();
        }),
    ]);
    if (this.card !== before) ignoreStrayTaps(this.element, UNBIDDEN_MS);
  }

  private celebrate(): void {
    const { result, you } = this.context.feed.match;
    const winners = result?.winners ?? [];
    this.celebrated = true;
    const happy = winners.some((seat) => you.length === 0 || you.includes(seat));
    sound(happy ? "win" : "whistle");
    readNext(resultTitle(this.context.feed.match));
    if (happy) this.stage.confetti(winners);
  }
}
