import type { Match } from "../api/types";
import { button } from "../core/buttons";
import { type Child, fill, html, refiller, setAttributes } from "../core/dom";
import { t } from "../core/text";
import { playerName, turnText } from "../games/names";
import { type Context, hasAgreed, ownSeats } from "./context";
import type { Playback } from "./playback";
import { rematchButton, resultTitle } from "./result";

/** With more rolls and moves than this to watch, they can be skipped. */
const LONG_BACKLOG = 14;

/** Whose turn it is, what to do next, and the means to do it. */
export class ActionBar {
  private readonly title = html("strong");
  private readonly hint = html("span", { class: "hint" });
  private readonly extras = html("div", { class: "extras" });
  private readonly controls = html("div", { class: "controls" });
  private readonly refillExtras = refiller(this.extras);
  readonly element = html(
    "section",
    { class: "action-bar" },
    html("div", { class: "prompt" }, html("p", { role: "status" }, this.title, this.hint), this.extras),
    this.controls,
  );

  constructor(
    private readonly context: Context,
    private readonly playback: Playback,
  ) {}

  setControls(controls: HTMLElement): void {
    fill(this.controls, controls);
  }

  prompt(text: string, tone?: "warning"): void {
    this.hint.textContent = text;
    this.hint.classList.toggle("warning", tone === "warning");
  }

  draw(): void {
    const { match } = this.context.feed;
    const { scene, backlog } = this.playback;
    const status = backlog > 0 ? "playing" : match.status;
    const turn = scene.standing.turn ?? "";
    const title =
      status === "playing" ? turnText(match, turn) : status === "over" ? resultTitle(match) : t(`status.${status}`);
    if (this.title.textContent !== title) this.title.textContent = title;
    setAttributes(this.element, { "data-seat": status === "playing" && turn, "data-status": status });

    const [skippable, absentee] = [backlog > LONG_BACKLOG, backlog === 0 && absentInTurn(match)];
    this.refillExtras([status, skippable, absentee, match.you, match.rematch, hasAgreed(match)], (): Child[] => [
      skippable &&
        button({ action: "skip", label: t("match.skip"), icon: "skip", look: "quiet" }, () => this.playback.skip()),
      absentee &&
        button(
          { action: "handover", label: t("match.handOver", { name: playerName(match, absentee) }), icon: "bot" },
          () => this.context.act({ action: "handover", seat: absentee }),
        ),
      status === "over" && rematchButton(this.context),
      status === "playing" && match.you.length === 0 && html("span", { class: "hint" }, t("match.watching")),
    ]);
  }
}

function absentInTurn(match: Match): string | undefined {
  const player = match.players[match.turn ?? ""];
  const holdsUp = player?.kind === "person" && !player.present && !player.stand_in && !player.resigned;
  return match.status === "playing" && holdsUp && ownSeats(match).length > 0 && !match.you.includes(match.turn ?? "")
    ? match.turn
    : undefined;
}
