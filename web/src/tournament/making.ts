// The page on which a tournament or a league is made.

import { say } from "../access/voice";
import { sentence, sentences } from "../access/words";
import { wordsFor } from "../api/client";
import { tokens } from "../api/keys";
import { server } from "../api/server";
import { button } from "../core/buttons";
import { question } from "../core/choices";
import { type Child, fill, html, refiller } from "../core/dom";
import { icon } from "../core/icons";
import { navigate } from "../core/navigation";
import { t } from "../core/text";
import { type WorkInHand, workInHand } from "../core/work-in-hand";
import { games } from "../games/index";
import { gameName } from "../games/names";
import { amountField, amountOf } from "../pages/amount";
import { titledFrame } from "../pages/frame";
import { withPassword } from "../pages/password";
import { createTournament, loadPlans } from "./api";
import { planChoice } from "./plans";
import type { Plan, Request } from "./wire.gen";

const NUMBERS = {
  entrants: { least: 2, most: 1000 },
  minutes: { least: 5, most: 600 },
  days: { least: 1, most: 28 },
};
const MAX_TITLE_LENGTH = 60;

type Amount = keyof typeof NUMBERS;

/** The numbers are as they were typed. */
interface Answers extends Record<Amount, string> {
  name: string;
  game: Request["game"];
  pace: NonNullable<Request["pace"]>;
  table: "2" | "3" | "4" | "teams";
  /** Unset while the offer is taken, so that it can change with those who come. */
  format?: Plan["format"];
}

const USUAL: Answers = {
  name: "",
  game: "football",
  pace: "now",
  table: "2",
  entrants: "16",
  minutes: "40",
  days: "7",
};

export function makingPage(signal: AbortSignal): HTMLElement {
  return titledFrame("tournament making", t("desk.new"), new Making(workInHand(signal), signal).element);
}

class Making {
  private readonly answers: Answers;
  private readonly varying = html("div", { class: "stack" });
  private readonly refillVarying = refiller(this.varying);
  private readonly plans = html("div", { class: "stack" });
  private readonly fault = html("p", { class: "fault", role: "alert", hidden: true });
  private readonly create = button({ action: "create", label: t("desk.create"), icon: "trophy", look: "primary" }, () =>
    this.make(),
  );
  private askings = 0;
  readonly element: HTMLElement;

  constructor(
    private readonly kept: WorkInHand<Answers>,
    private readonly signal: AbortSignal,
  ) {
    this.answers = { ...USUAL, ...kept.recall() };
    const name: HTMLInputElement = html("input", {
      type: "text",
      name: "tournament-name",
      value: this.answers.name,
      maxlength: MAX_TITLE_LENGTH,
      autocomplete: "off",
      dir: "auto",
      placeholder: t("desk.name.example"),
      oninput: () => kept.keep(Object.assign(this.answers, { name: name.value })),
    });
    this.element = html(
      "div",
      { class: "card stack" },
      question({
        name: "game",
        label: t("desk.game"),
        choices: Object.values(games).map((game) => ({
          value: game.name,
          label: gameName(game.name),
          picture: () => game.picture(),
        })),
        chosen: this.answers.game,
        choose: (game) => this.change({ game }),
      }),
      question({
        name: "pace",
        label: t("desk.pace"),
        choices: [
          { value: "now", label: t("desk.pace.now"), picture: () => icon("trophy") },
          { value: "days", label: t("desk.pace.days"), picture: () => icon("clock") },
        ],
        chosen: this.answers.pace,
        choose: (pace) => this.change({ pace, format: undefined }),
      }),
      this.amount("entrants"),
      this.varying,
      this.plans,
      html("label", { class: "question" }, html("strong", {}, t("desk.name")), name),
      html("footer", { class: "stack" }, this.fault, this.create),
    );
    this.change({});
  }

  private get hasLargerTables(): boolean {
    return server.games[this.answers.game].seats.length > 2;
  }

  private get length(): Amount {
    return this.answers.pace === "days" ? "days" : "minutes";
  }

  private get request(): Request {
    const { game, pace, format, minutes, days } = this.answers;
    const table = this.hasLargerTables ? this.answers.table : "2";
    return {
      game,
      pace,
      format,
      ...(pace === "days" ? { round_days: Number(days) } : { minutes: Number(minutes) }),
      ...(table === "teams" ? { teams: true } : { table_size: Number(table) }),
    };
  }

  private amount(name: Amount): Child {
    const amount = { most: NUMBERS[name].most, question: t(`desk.amount.${name}`), label: String };
    return amountField(name, { value: `${name}=${this.answers[name]}`, label: "", amount }, (value) =>
      this.change({ [name]: amountOf(value) }),
    );
  }

  private change(change: Partial<Answers>): void {
    this.kept.keep(Object.assign(this.answers, change));
    this.refillVarying([this.length, this.hasLargerTables], () => [
      this.amount(this.length),
      this.hasLargerTables &&
        question({
          name: "table",
          label: t("desk.table"),
          choices: (["2", "3", "4", "teams"] as const).map((value) => ({
            value,
            label: value === "teams" ? t("desk.table.teams") : value,
          })),
          chosen: this.answers.table,
          choose: (table) => this.change({ table, format: undefined }),
        }),
    ]);
    void this.offer();
  }

  private numberFault(): string | undefined {
    const wrong = (["entrants", this.length] as const).find((name) => {
      const [typed, { least, most }] = [this.answers[name], NUMBERS[name]];
      return !/^\d+$/.test(typed) || Number(typed) < least || Number(typed) > most;
    });
    return wrong && t("desk.amount.fault", { question: t(`desk.amount.${wrong}`), ...NUMBERS[wrong] });
  }

  private tell(fault: string | undefined): void {
    fill(this.fault, fault);
    this.fault.hidden = !fault;
  }

  private async offer(): Promise<void> {
    const asking = ++this.askings;
    const fault = this.numberFault();
    this.tell(fault);
    this.create.disabled = Boolean(fault);
    const request = { ...this.request, format: undefined };
    try {
      const plans = fault ? [] : await loadPlans(request, Number(this.answers.entrants));
      if (asking === this.askings) this.showPlans(plans);
    } catch (error) {
      if (asking !== this.askings) return;
      this.showPlans([]);
      this.tell(wordsFor(error));
    }
  }

  private showPlans(plans: Plan[]): void {
    const [offered] = plans;
    const chosen = plans.find(({ format }) => format === this.answers.format) ?? offered;
    const choose = (format: Plan["format"]): void => this.kept.keep(Object.assign(this.answers, { format }));
    const offer = (): string =>
      sentences(
        ...[...this.plans.querySelectorAll(".plan:first-of-type > *")].map(({ textContent }) =>
          sentence(textContent ?? ""),
        ),
      );
    const before = offer();
    fill(
      this.plans,
      offered && planChoice(this.request, plans, chosen?.format, choose),
      offered && html("p", { class: "hint" }, t("desk.plan.later")),
    );
    if (before && offer() !== before) say(offer());
  }

  private async make(): Promise<void> {
    this.create.disabled = true;
    try {
      const { id } = await withPassword(() =>
        createTournament({ ...this.request, name: this.answers.name.trim() }, tokens()[0]),
      );
      if (!this.signal.aborted) navigate(`/t/${id}`, "replaceState");
    } catch (error) {
      this.tell(wordsFor(error));
      this.create.disabled = false;
    }
  }
}
