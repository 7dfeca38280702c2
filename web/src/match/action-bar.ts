import { readAloud, readPrompt } from "../access/aloud";
import { sentence, sentences } from "../access/words";
import type { Match } from "../api/types";
import { button } from "../core/buttons";
import { type Child, fill, html, refiller, setAttributes } from "../core/dom";
import { ignoreStrayTaps, UNBIDDEN_MS } from "../core/stray-taps";
import { t } from "../core/text";
import { turnText } from "../games/names";
import { isShared } from "../people/shared-matches";
import { type Context, ownSeats } from "./context";
import type { Playback } from "./playback";
import { rematchButton, resultTitle } from "./result";
import { handOver } from "./seats";

/** With more rolls and moves than this to watch, they can be skipped. */
const LONG_BACKLOG = 14;

/** Whose turn it is, what to do next, and the means to do it. */
export class ActionBar {
  private readonly title = html("strong");
  private readonly hint = html("span", { class: "hint" });
  private readonly extras = html("div", { class: "extras" });
  private readonly controls = html("div", { class: "controls" });
  private readonly refillExtras = refiller(this.extras);
  /** The turns in which a prompt was last set, and last read. */
  private prompted?: string;
  private addressed?: string;
  /** Notices go here while no card covers the bar. */
  readonly words = html("div", { class: "prompt" }, html("p", {}, this.title, this.hint), this.extras);
  readonly element = html("section", { class: "action-bar" }, this.words, this.controls);

  constructor(
    private readonly context: Context,
    private readonly playback: Playback,
    hintButton: HTMLElement,
  ) {
    this.words.prepend(hintButton);
    // Whoever reaches for the die has seen enough.
    this.element.addEventListener("click", () => playback.endReplay());
  }

  setControls(controls: HTMLElement): void {
    fill(this.controls, controls);
  }

  prompt(text: string, tone?: "warning"): void {
    const turn = `${this.context.feed.match.turn} ${this.playback.line.length}`;
    if (text !== this.hint.textContent || turn !== this.prompted) this.read(text, turn);
    this.prompted = turn;
    this.hint.textContent = text;
    this.hint.classList.toggle("warning", tone === "warning");
    this.hint.classList.remove("advice");
  }

  /** The coach's reason takes the room of both lines, until the next prompt. */
  advise(reason: string): void {
    this.hint.textContent = reason;
    this.hint.className = "hint advice";
    readAloud(reason);
  }

  /** On a shared device, the first prompt that is read in a turn says whom it is for. */
  private read(prompt: string, turn: string): void {
    const { match } = this.context.feed;
    const shared = match.you.length > 1 || isShared(match.id);
    const address = shared && turn !== this.addressed && sentence(turnText(match, match.turn ?? ""));
    readPrompt(prompt && sentences(address, prompt), () => {
      this.addressed = turn;
    });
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
    const before = this.extras.firstChild;
    this.refillExtras([status, skippable, absentee, match.you, match.rematch], (): Child[] => [
      skippable &&
        button({ action: "skip", label: t("match.skip"), icon: "skip", look: "quiet" }, () => this.playback.skip()),
      absentee &&
        button({ action: "handover", label: t("match.handOver"), icon: "bot" }, () => handOver(this.context, absentee)),
      status === "over" && rematchButton(this.context),
      status === "playing" && match.you.length === 0 && html("span", { class: "hint" }, t("match.watching")),
    ]);
    if (this.extras.firstChild !== before) ignoreStrayTaps(this.extras, UNBIDDEN_MS);
  }
}

function absentInTurn(match: Match): string | undefined {
  return match.players[match.turn ?? ""]?.replaceable && ownSeats(match).length > 0 ? match.turn : undefined;
}
