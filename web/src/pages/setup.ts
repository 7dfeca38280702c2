import "./setup.css";
import { hasServer, server } from "../api/server";
import { currentPage } from "../core/address";
import { button } from "../core/buttons";
import { type Choice, chips, dropDown, nameInput, question } from "../core/choices";
import { type Child, fill, html, setAttributes } from "../core/dom";
import { type IconName, icon } from "../core/icons";
import { t } from "../core/text";
import { type WorkInHand, workInHand } from "../core/work-in-hand";
import type { Game, OptionChoice, OptionGroup, Preset } from "../games/contract";
import { emblemOf } from "../games/index";
import { botChoices, gameName, seatName } from "../games/names";
import { amountField, unitOf } from "./amount";
import { editorLink, titledFrame } from "./frame";
import {
  allowsRealDice,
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
import { aidsQuestion, tableQuestions } from "./table-questions";

const modeIcons: Record<Mode, IconName> = { bot: "bot", here: "people", friends: "link" };
const TURN_SECONDS = [0, 15, 30, 60, 120, 300];

const offeredModes = modes.filter((mode) => hasServer || mode !== "friends");

export function setupPage(game: Game, signal: AbortSignal): HTMLElement {
  const lid = html("div", { class: "lid", "data-game": game.name, "aria-hidden": "true" }, game.picture());
  return titledFrame("setup", gameName(game.name), lid, new Setup(game, workInHand(signal)).element);
}

class Setup {
  readonly element = html("div", { class: "card" });
  private readonly plan: Plan;
  private mode: Mode = "bot";
  private readonly summary = html("span");
  private readonly refusal = html("p", { class: "fault", role: "alert" });
  private readonly start = button({ action: "start", label: t("setup.start"), icon: "play", look: "primary" }, () =>
    startMatch(requestFor(this.game, this.plan, this.mode), "replaceState"),
  );

  constructor(
    private readonly game: Game,
    private readonly keptMode: WorkInHand<Mode>,
  ) {
    const asked = new URLSearchParams(currentPage().query).get("with");
    this.plan = recallPlan(game);
    this.setMode(offeredModes.find((mode) => mode === (this.keptMode.recall() ?? asked)) ?? "bot");
    this.draw();
  }

  private setMode(mode: Mode): void {
    this.mode = mode;
    this.keptMode.keep(mode);
    seatFor(this.game, this.plan, mode);
  }

  /** The mode follows the players, so that its name stays true. */
  private seat(seat: string, who: string): void {
    const players = { ...this.players, [seat]: who };
    this.mode = [this.mode, ...offeredModes.toReversed()].find((mode) => fitsMode(mode, players)) ?? this.mode;
    this.keptMode.keep(this.mode);
    this.plan.seating[this.mode] = players;
  }

  private get players(): Record<string, string> {
    return this.plan.seating[this.mode];
  }

  private get seats(): string[] {
    return seatsInPlay(this.game, this.players);
  }

  /** Wraps an edit of the plan, so that it is remembered and shown. */
  private editing<Value>(edit: (value: Value) => unknown): (value: Value) => void {
    return (value) => {
      const focused = document.activeElement?.getAttribute("name");
      edit(value);
      rememberPlan(this.game, this.plan);
      this.draw();
      this.element.querySelector<HTMLElement>(`select[name="${focused}"], [name="${focused}"]:checked`)?.focus();
    };
  }

  private draw(): void {
    fill(
      this.element,
      this.modeChoice(),
      html(
        "div",
        { class: "seats" },
        ...server.games[this.game.name].seats.flatMap((seat) => [
          this.seatRow(seat),
          aidsQuestion(this.game, this.plan, seat, this.players[seat], (edit) => this.editing(edit)),
        ]),
      ),
      this.collapsible(
        "options",
        t("setup.options"),
        this.summary,
        ...this.questions(false),
        ...tableQuestions(this.game, this.plan, this.players, (edit) => this.editing(edit)),
        this.helpQuestion(),
        ...this.onlineQuestions(),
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
    this.refusal.textContent = fault ?? "";
    this.refusal.hidden = !fault;
    this.start.disabled = Boolean(fault);
  }

  private fault(): string | undefined {
    if (this.seats.length < 2) return t("setup.needsTwo");
    if (this.seats.every((seat) => this.players[seat]?.startsWith("bot"))) return t("setup.needsPerson");
    return this.game.options.map((group) => this.chosen(group)?.fault).find(Boolean);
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
    const colour = seatName(this.game.name, seat);
    const who = this.players[seat] ?? "";
    const choices: Choice<string>[] = [
      { value: "me", label: t("setup.who.me") },
      ...(hasServer ? [{ value: "open", label: t("setup.who.open") }] : []),
      ...botChoices(),
    ];
    if (server.games[this.game.name].seats.length > 2) choices.push({ value: "", label: t("setup.who.nobody") });
    const rename = (name: string): void => {
      this.plan.names[seat] = name;
      rememberPlan(this.game, this.plan);
    };
    return html(
      "div",
      { class: who ? "seat-row" : "seat-row vacant", "data-seat": seat },
      emblemOf(this.game.name, seat),
      who === "me"
        ? nameInput(`name-${seat}`, t("setup.name", { seat: colour }), this.plan.names[seat] ?? "", rename)
        : html("strong", {}, colour),
      dropDown({
        name: `who-${seat}`,
        label: t("setup.who", { seat: colour }),
        choices,
        chosen: who,
        choose: this.editing((value) => this.seat(seat, value)),
      }),
    );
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
    const die = this.plan.realDice && allowsRealDice(this.game, this.players) ? [t("table.die.real")] : [];
    return [...die, ...this.groups(false).map((group) => this.chosen(group)?.label)].join(" · ");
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
  private helpQuestion(): Child {
    if (this.seats.filter((seat) => !this.players[seat]?.startsWith("bot")).length < 2) return undefined;
    return question({
      name: "help",
      label: t("setup.help"),
      hint: t("setup.help.hint"),
      choices: (["off", "on"] as const).map((value) => ({ value, label: t(`setup.help.${value}`) })),
      chosen: this.plan.help ? "on" : "off",
      choose: this.editing((value) => Object.assign(this.plan, { help: value === "on" })),
    });
  }

  private onlineQuestions(): Child[] {
    if (!Object.values(this.players).includes("open")) return [];
    const timerLabel = (seconds: number): string => {
      if (seconds === 0) return t("setup.timer.none");
      return seconds < 60 ? t("time.seconds", { count: seconds }) : t("time.minutes", { count: seconds / 60 });
    };
    return [
      question({
        name: "timer",
        label: t("setup.timer"),
        hint: t("setup.timer.hint"),
        choices: TURN_SECONDS.map((seconds) => ({ value: String(seconds), label: timerLabel(seconds) })),
        chosen: String(this.plan.turnSeconds),
        choose: this.editing((value) => Object.assign(this.plan, { turnSeconds: Number(value) })),
      }),
      server.open_tables &&
        question({
          name: "audience",
          label: t("setup.audience"),
          choices: (["private", "public"] as const).map((value) => ({ value, label: t(`setup.audience.${value}`) })),
          chosen: this.plan.public ? "public" : "private",
          choose: this.editing((value) => Object.assign(this.plan, { public: value === "public" })),
        }),
    ];
  }
}
