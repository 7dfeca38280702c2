import type { MatchEvent } from "../api/types";
import { type ButtonSpec, button } from "../core/buttons";
import { openDialog } from "../core/dialogs";
import { type Child, html, refiller } from "../core/dom";
import { closeOnBack } from "../core/navigation";
import { ignoreStrayTaps } from "../core/stray-taps";
import { t } from "../core/text";
import { gameName, playerName } from "../games/names";
import { loadExtras } from "../pages/load-extras";
import { soundButton } from "../pages/settings";
import { type Context, isUnderWay, ownSeats } from "./context";
import { openMore } from "./more";
import { MoveList } from "./move-list";
import { openReactions } from "./reactions";
import { stopClocksUnder } from "./reading-break";
import { actWithConsent } from "./seats";
import type { Turns } from "./turns";

/** The move list and the tools: beside the board where there is room, and else behind a button. */
export class Drawer {
  private readonly tools = html("div", { class: "tools" });
  private readonly refillTools = refiller(this.tools);
  private readonly moves: MoveList;
  readonly opener = button({ action: "menu", label: t("match.menu"), icon: "menu", look: "round" }, () =>
    this.toggle(true),
  );
  readonly element: HTMLElement;
  private releaseBack?: () => void;

  constructor(
    private readonly context: Context,
    private readonly turns: Turns,
    private readonly switches: HTMLElement[],
  ) {
    for (const toggle of switches) toggle.addEventListener("click", () => this.toggle(false));
    this.moves = new MoveList(context.game);
    const close = button({ action: "close-menu", label: t("common.close"), icon: "close", look: "round" }, () =>
      this.toggle(false),
    );
    this.element = html(
      "aside",
      { class: "drawer", onclick: (event: Event) => event.target === this.element && this.toggle(false) },
      html(
        "div",
        { class: "drawer-body" },
        html("header", {}, html("h2", {}, t("match.moves")), close),
        this.moves.element,
        this.tools,
      ),
    );
    const onKey = ({ key }: KeyboardEvent): unknown => key === "Escape" && this.toggle(false);
    addEventListener("keydown", onKey, { signal: context.signal });
    // The open drawer covers the page, so the focus must not wander off under it.
    this.element.addEventListener("focusout", ({ relatedTarget: next }) => {
      if (next instanceof Element && !next.closest(".drawer, dialog")) this.toggle(false);
    });
  }

  draw(line: MatchEvent[]): void {
    const { match } = this.context.feed;
    this.moves.draw(line);
    this.refillTools([match.status, this.mayTakeBack, match.online, this.resignable, match.you], () => [
      ...this.playTools(),
      ...this.switches,
      this.tool({ action: "rules", label: t("rules.link"), icon: "book" }, () => this.openRules()),
      soundButton(),
      this.tool({ action: "more", label: t("match.more"), icon: "sliders" }, () => openMore(this.context)),
    ]);
  }

  private toggle(open: boolean): void {
    const hadFocus = this.element.matches(".open:focus-within");
    this.element.classList.toggle("open", open);
    if (open) this.moves.element.focus();
    else if (hadFocus) this.opener.focus();
    this.releaseBack?.();
    this.releaseBack = open ? closeOnBack(() => this.toggle(false)) : undefined;
    if (!open) return;
    this.moves.showLast();
    ignoreStrayTaps(this.element);
  }

  private tool(spec: ButtonSpec, use: () => unknown): HTMLElement {
    return button(spec, () => {
      this.toggle(false);
      use();
    });
  }

  private get mayTakeBack(): boolean {
    return this.turns.halfMade || Boolean(this.context.feed.match.can_take_back);
  }

  /** A seat that has finished keeps its place. */
  private get resignable(): string[] {
    const { game, feed } = this.context;
    return ownSeats(feed.match).filter((seat) => !game.places?.(feed.match).includes(seat));
  }

  private playTools(): Child[] {
    const { feed, act } = this.context;
    const { status, online, you, policy } = feed.match;
    const react =
      online &&
      you.length > 0 &&
      this.tool({ action: "react", label: t("reaction.title"), icon: "smile" }, () => openReactions(this.context));
    if (ownSeats(feed.match).length === 0 || status === "over") return [react];
    // Who has played cannot leave, and may resign even while another's seat is open.
    const mayResign = isUnderWay(feed.match) || !feed.match.can_leave;
    return [
      (policy.take_backs || this.turns.halfMade) &&
        this.tool({ action: "takeback", label: t("match.takeBack"), icon: "undo", disabled: !this.mayTakeBack }, () =>
          this.turns.halfMade ? this.turns.startOver() : act({ action: "takeback" }),
        ),
      policy.pauses &&
        this.tool({ action: "pause", label: t("match.pause"), icon: "pause", disabled: status !== "playing" }, () =>
          act({ action: "pause" }),
        ),
      this.resignable.length > 0 &&
        this.tool({ action: "resign", label: t("match.resign"), icon: "flag", disabled: !mayResign }, () =>
          this.resign(),
        ),
      react,
    ];
  }

  private async resign(): Promise<void> {
    const { match } = this.context.feed;
    const own = this.resignable;
    const seat = own.find((mine) => mine === match.turn) ?? own[0] ?? "";
    const question =
      match.you.length > 1 ? t("match.resign.named", { name: playerName(match, seat) }) : t("match.resign.question");
    const yes = { label: t("match.resign"), icon: "flag" } as const;
    await actWithConsent(this.context, { action: "resign", seat }, () => question, yes);
  }

  private async openRules(): Promise<void> {
    const { game, signal } = this.context;
    const { rulesText } = await loadExtras(signal).catch(() => ({ rulesText: undefined }));
    // A second tap may have come while they were loading.
    if (!rulesText || document.querySelector("dialog[open] .rules-text")) return;
    const dialog = openDialog(t("rules.title", { game: gameName(game.name) }), rulesText(game));
    dialog.classList.add("wide");
    void stopClocksUnder(dialog, this.context);
  }
}
