import "./setup.css";
import { hasServer, server } from "../api/server";
import type { MatchRequest } from "../api/types";
import { currentPage } from "../core/address";
import { button } from "../core/buttons";
import { chips, question } from "../core/choices";
import { type Child, fill, html, setAttributes } from "../core/dom";
import { type IconName, icon } from "../core/icons";
import { t } from "../core/text";
import { type WorkInHand, workInHand } from "../core/work-in-hand";
import type { Game, OptionChoice, OptionGroup, Preset } from "../games/contract";
import { gameName, seatName } from "../games/names";
import { amountField, unitOf } from "./amount";
import { editorLink, titledFrame } from "./frame";
import { Guests } from "./guests";
import {
  answerTo,
  applyPreset,
  fitsMode,
  type Mode,
  modes,
  type Plan,
  recallPlan,
  rememberPlan,
  requestFor,
  seatFor,
  seatsInPlay,
  startMatch,
} from "./plan";
import { seatRow } from "./seat-row";
import { giveSeat, sittersOf } from "./sitters";
import { aidsQuestion, tableQuestions } from "./table-questions";
import {
  invitationQuestion,
  isRated,
  type Terms,
  termsFault,
  termsQuestions,
  termsSummary,
  usualTerms,
  withTerms,
} from "./terms-questions";

const modeIcons: Record<Mode, IconName> = { bot: "bot", here: "people", friends: "link" };

const offeredModes = modes.filter((mode) => hasServer || mode !== "friends");

export function setupPage(game: Game, signal: AbortSignal): HTMLElement {
  const lid = html("div", { class: "lid", "data-game": game.name, "aria-hidden": "true" }, game.picture());
  return titledFrame("setup", gameName(game.name), lid, new Setup(game, workInHand(signal)).element);
}

class Setup {
  readonly element = html("div", { class: "card" });
  private readonly plan: Plan;
  private readonly terms: Terms;
  private guests = new Guests();
  private guestsLoaded?: Promise<void>;
  private mode: Mode = "bot";
  private readonly summary = html("span");
  private readonly refusal = html("p", { class: "fault", role: "alert" });
  private readonly start = button({ action: "start", label: t("setup.start"), icon: "play", look: "primary" }, () =>
    startMatch(this.request, "replaceState"),
  );

  constructor(
    private readonly game: Game,
    private readonly kept: WorkInHand<{ mode: Mode; terms: Terms }>,
  ) {
    const asked = new URLSearchParams(currentPage().query).get("with");
    this.plan = recallPlan(game);
    this.terms = kept.recall()?.terms ?? usualTerms();
    this.setMode(offeredModes.find((mode) => mode === (kept.recall()?.mode ?? asked ?? this.plan.mode)) ?? "bot");
    this.draw();
  }

  private setMode(mode: Mode): void {
    this.mode = mode;
    seatFor(this.game, this.plan, mode);
  }

  /** The mode follows the players, so that its name stays true. */
  private seat(seat: string, who: string): void {
    const players = { ...this.players, [seat]: who };
    this.mode = [this.mode, ...offeredModes.toReversed()].find((mode) => fitsMode(mode, players)) ?? this.mode;
    this.plan.seating[this.mode] = players;
  }

  private get players(): Record<string, string> {
    return this.plan.seating[this.mode];
  }

  private get request(): MatchRequest {
    return this.guests.invitedTo(withTerms(requestFor(this.game, this.plan, this.mode), this.terms));
  }

  private get seats(): string[] {
    return seatsInPlay(this.game, this.players);
  }

  /** Wraps an edit of the plan, so that it is remembered and shown. */
  private editing<Value>(edit: (value: Value) => unknown): (value: Value) => void {
    return (value) => {
      const focused = document.activeElement?.getAttribute("name");
      const { mode } = this;
      edit(value);
      if (mode !== this.mode) this.plan.mode = this.mode;
      rememberPlan(this.game, this.plan);
      this.draw();
      this.element
        .querySelector<HTMLElement>(`:is(select, button)[name="${focused}"], [name="${focused}"]:checked`)
        ?.focus();
    };
  }

  private draw(): void {
    const { terms, players } = this;
    const rated = isRated(terms, players);
    this.kept.keep({ mode: this.mode, terms });
    fill(
      this.element,
      this.modeChoice(),
      html(
        "div",
        { class: "seats" },
        ...server.games[this.game.name].seats.flatMap((seat) => [
          this.seatRow(seat),
          this.guestQuestion(seat),
          aidsQuestion(this.game, this.plan, seat, this.players[seat], (edit) => this.editing(edit)),
        ]),
      ),
      invitationQuestion(terms, players, (edit) => this.editing(edit)),
      this.collapsible(
        "options",
        t("setup.options"),
        this.summary,
        ...this.questions(false),
        ...termsQuestions(terms, players, (edit) => this.editing(edit)),
        ...(rated ? [] : tableQuestions(this.game, this.plan, players, (edit) => this.editing(edit))),
        this.asksHelp && this.helpQuestion(),
      ),
      this.collapsible(
        "house-rules",
        t("setup.houseRules"),
        html("span", {}, this.houseRulesSummary()),
        this.presets(),
        ...this.questions(true),
      ),
      html("footer", {}, this.refusal, this.start),
    );
    this.drawOutcome();
  }

  /** Shows what the answers come to. It replaces no control, so typing and a tap that ends it are not disturbed. */
  private drawOutcome(): void {
    const fault = this.fault();
    this.summary.textContent = this.optionsSummary();
    const faulty = this.game.options.map((group) => this.chosen(group)).find((choice) => choice?.fault === fault);
    fill(this.refusal, fault, fault && faulty && html("span", { class: "buttons" }, editorLink(faulty)));
    this.refusal.hidden = !fault;
    this.start.disabled = Boolean(fault);
  }

  private fault(): string | undefined {
    if (this.seats.length < 2) return t("setup.needsTwo");
    if (this.seats.every((seat) => this.players[seat]?.startsWith("bot"))) return t("setup.needsPerson");
    if (this.request.rated && this.request.profiles) return t("seat.ratedGuest");
    return this.game.options.map((group) => this.chosen(group)?.fault).find(Boolean) ?? termsFault(this.request);
  }

  private modeChoice(): HTMLElement {
    const choice = chips({
      name: "company",
      choices: offeredModes.map((value) => ({
        value,
        label: t(`setup.company.${value}`),
        picture: () => icon(modeIcons[value]),
      })),
      chosen: this.mode,
      choose: this.editing((mode) => this.setMode(mode)),
    });
    setAttributes(choice, { role: "radiogroup", "aria-label": t("setup.company") });
    return choice;
  }

  private seatRow(seat: string): HTMLElement {
    const { game, plan, players } = this;
    const here = this.seats.filter((each) => players[each] === "me");
    return seatRow({
      game: game.name,
      seat,
      who: players[seat] ?? "",
      sitter: sittersOf(plan, here)[seat],
      choose: this.editing((who) => this.seat(seat, who)),
      give: this.editing((token) => {
        const host = plan.chosenBy;
        giveSeat(plan, here, seat, token);
        // Another host has other opponents to invite.
        if (plan.chosenBy !== host) [this.guests, this.guestsLoaded] = [new Guests(), undefined];
      }),
      rename: (name) => {
        plan.names[seat] = name;
        rememberPlan(game, plan);
      },
    });
  }

  /** The opponents arrive later, and are put in without replacing a control that may be in use. */
  private guestQuestion(seat: string): Child {
    if (this.players[seat] !== "open") return undefined;
    this.guestsLoaded ??= this.guests.load();
    const place = html("div", { class: "guests" });
    const show = (): void =>
      fill(
        place,
        this.guests.question(seat, seatName(this.game.name, seat), (edit) => this.editing(edit)),
      );
    show();
    if (!place.firstChild) void this.guestsLoaded.then(show);
    return place;
  }

  private collapsible(name: string, title: string, summary: HTMLElement, ...content: Child[]): HTMLElement {
    // Read from the element that is being replaced, since its toggle event can come after a quick key.
    const open = this.element.querySelector(`[data-fold="${name}"][open]`) !== null;
    return html(
      "details",
      { "data-fold": name, open },
      html("summary", {}, html("strong", {}, title), summary),
      ...content,
    );
  }

  private groups(houseRules: boolean): OptionGroup[] {
    return this.game.options.filter((group) => group.houseRule === houseRules && group.choices(this.seats).length > 1);
  }

  private chosen(group: OptionGroup, answers: Plan["answers"] = this.plan.answers): OptionChoice | undefined {
    return answerTo(group, answers, this.seats);
  }

  private optionsSummary(): string {
    const { request } = this;
    return [
      ...termsSummary(request),
      request.real_dice && t("table.die.real"),
      request.help && this.asksHelp && t("terms.hints.on"),
      ...this.groups(false).map((group) => this.chosen(group)?.label),
    ]
      .filter(Boolean)
      .join(" · ");
  }

  private houseRulesSummary(): string {
    const { length: count } = [
      ...this.groups(true).filter((group) => this.chosen(group)?.value !== this.chosen(group, {})?.value),
      ...this.groups(false).filter((group) => this.chosen(group)?.houseRule),
    ];
    return count > 0 ? t("setup.changed", { count }) : t("setup.rulebook");
  }

  private questions(houseRules: boolean): Child[] {
    return this.groups(houseRules).flatMap((group) => {
      const [choices, chosen] = [group.choices(this.seats), this.chosen(group)];
      if (!chosen) return [];
      const answer = (value: string): unknown => Object.assign(this.plan.answers, { [group.id]: value });
      const offered = chosen.amount && choices.find(({ value }) => unitOf(value) === unitOf(chosen.value));
      const { id: name, label, hint } = group;
      return [
        question({ name, label, hint, choices, chosen: (offered ?? chosen).value, choose: this.editing(answer) }),
        amountField(`${name}-amount`, chosen, (value) => {
          answer(value);
          rememberPlan(this.game, this.plan);
          this.drawOutcome();
        }),
        chosen.hint && html("p", { class: "hint" }, chosen.hint),
        editorLink(chosen.editor ? chosen : group),
      ];
    });
  }

  private presets(): HTMLElement {
    const apply = this.editing((preset: Preset) => applyPreset(this.game, this.plan, preset));
    const presets = [{ id: "rulebook", label: t("setup.rulebook"), values: {} }, ...this.game.presets];
    return html(
      "div",
      { class: "buttons" },
      ...presets.map((preset) => button({ action: `preset-${preset.id}`, label: preset.label }, () => apply(preset))),
    );
  }

  /** Hints need agreement only if at least two people play. */
  private get asksHelp(): boolean {
    const people = this.seats.filter((seat) => !this.players[seat]?.startsWith("bot"));
    return people.length > 1 && !isRated(this.terms, this.players);
  }

  private helpQuestion(): HTMLElement {
    return question({
      name: "help",
      label: t("setup.help"),
      hint: t("setup.help.hint"),
      choices: (["off", "on"] as const).map((value) => ({ value, label: t(`setup.help.${value}`) })),
      chosen: this.plan.help ? "on" : "off",
      choose: this.editing((value) => Object.assign(this.plan, { help: value === "on" })),
    });
  }
}
