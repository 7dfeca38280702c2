import { button } from "../core/buttons";
import { type Child, html, refiller } from "../core/dom";
import { sound } from "../core/sound";
import { t } from "../core/text";
import { type Context, hasAgreed } from "./context";
import { Lobby } from "./lobby";
import { resultCard } from "./result";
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
  ) {
    this.celebrated = context.feed.match.status === "over";
  }

  draw(caughtUp: boolean): void {
    const { match } = this.context.feed;
    const status = match.status === "over" && (!caughtUp || this.dismissed) ? "playing" : match.status;
    if (status === "waiting") {
      this.lobby ??= new Lobby(this.context);
      this.lobby.draw();
    }
    if (status === "over" && !this.celebrated) this.celebrate();
    this.refill([status, status === "over" && [match.rematch, hasAgreed(match)]], (): Child[] => [
      status === "waiting" && this.lobby?.element,
      status === "paused" && this.pauseCard(),
      status === "over" &&
        resultCard(this.context, () => {
          this.dismissed = true;
          this.draw(true);
        }),
    ]);
  }

  private celebrate(): void {
    const { result, you } = this.context.feed.match;
    const winners = result?.winners ?? [];
    this.celebrated = true;
    const happy = winners.some((seat) => you.length === 0 || you.includes(seat));
    sound(happy ? "win" : "whistle");
    if (happy) this.stage.confetti(winners);
  }

  private pauseCard(): HTMLElement {
    const { feed, act } = this.context;
    return html(
      "section",
      { class: "card pause" },
      html("h2", {}, t("status.paused")),
      feed.match.you.length > 0 &&
        button({ action: "resume", label: t("match.resume"), icon: "play", look: "primary" }, () =>
          act({ action: "resume" }),
        ),
    );
  }
}
