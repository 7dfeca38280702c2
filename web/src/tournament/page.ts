// A tournament's own page: for its entrants, its organiser and anybody who has its code.

import "./tournament.css";
import { readNext } from "../access/aloud";
import { say } from "../access/voice";
import { sentence } from "../access/words";
import { button, linkButton } from "../core/buttons";
import { openDialog } from "../core/dialogs";
import { type Child, html, refiller } from "../core/dom";
import { setTitle } from "../core/navigation";
import { betweenTouches } from "../core/stray-taps";
import { t } from "../core/text";
import { workInHand } from "../core/work-in-hand";
import { gameName } from "../games/names";
import { titledFrame } from "../pages/frame";
import { clock } from "./clock";
import { Desk } from "./desk/desk";
import { resultButton } from "./desk/results";
import { Joining } from "./joining";
import { claimCard, memberCard, memberNews } from "./member-card";
import { Panel } from "./panel";
import { bracket } from "./parts/bracket";
import { roundName, sideBadge, tournamentName } from "./parts/names";
import { podium } from "./parts/podium";
import { standingsTable, tieBreakRules } from "./parts/standings";
import { isTieBroken, tableList } from "./parts/tables";
import type { Party } from "./party";
import { bellRule, stageText, stayAwake, timeToGo } from "./round";
import { usherOf } from "./usher";
import type { TableView } from "./wire.gen";

export async function tournamentPage(id: string, signal: AbortSignal): Promise<HTMLElement> {
  const { party } = await usherOf(id, signal);
  stayAwake(party.view, signal);
  const page = new TournamentPage(party, signal);
  const change = betweenTouches(signal);
  party.watch(() => change(() => page.draw()), signal);
  // A long name would be squeezed between the bar's buttons.
  const element = titledFrame("tournament", t("front.tournament"), page.element);
  setTitle(tournamentName(party.view));
  return element;
}

class TournamentPage {
  readonly element: HTMLElement;
  private readonly stage = html("div", { class: "stage-line" });
  private readonly refillStage = refiller(this.stage);
  private readonly clock: HTMLElement;
  private readonly podium = new Panel("podium", "card");
  private readonly members = new Panel("members", "bare");
  private readonly entering = new Panel("entering", "card");
  private readonly oneMore = new Panel("one-more", "bare");
  private readonly entrants = new Panel("entrants", "card");
  private readonly tables = new Panel("tables", "card");
  private readonly standings = new Panel("standings", "card");
  private readonly earlier = new Panel("earlier", "fold");
  private readonly rules = new Panel("rules", "fold");
  private readonly desk?: Desk;
  private readonly joining: Joining;
  private told?: string[];
  private claimed = false;

  constructor(
    private readonly party: Party,
    private readonly signal: AbortSignal,
  ) {
    this.clock = clock(party, signal);
    this.desk = party.organiser && new Desk(party.organiser, signal, () => this.enterOneMore());
    this.joining = new Joining(party, () => {}, workInHand(signal));
    const column = (...panels: (Panel | undefined)[]): HTMLElement =>
      html("div", { class: "stack" }, ...panels.map((panel) => panel?.element));
    const { desk } = this;
    this.element = html(
      "div",
      { class: "columns" },
      this.stage,
      column(
        desk?.claims,
        this.podium,
        this.members,
        this.entering,
        this.oneMore,
        desk?.invitation,
        desk?.controls,
        desk?.latecomers.panel,
      ),
      column(
        this.entrants,
        this.tables,
        this.standings,
        this.earlier,
        desk?.entrants,
        desk?.plans,
        this.rules,
        desk?.tools,
      ),
    );
  }

  draw(): void {
    const { view, members, claims, reachable } = this.party;
    const { status, request } = view;
    const stage = stageText(view);
    this.element.dataset.status = status;
    this.refillStage([stage, status, view.paused, reachable], () => [
      request.name && html("h2", {}, html("bdi", {}, request.name)),
      html("p", {}, html("small", {}, gameName(request.game)), " ", html("strong", {}, stage)),
      timeToGo(view, this.clock),
      !reachable && html("p", { class: "fault", role: "alert" }, t("error.reconnecting")),
    ]);
    this.podium.show(t("standings.podium"), [view.podium, view.podium && view.entrants], () => [
      Boolean(view.podium?.length) && podium(view),
    ]);
    const cards = [
      ...members.map((member) => memberCard(view, member)),
      ...claims.map((claim) => claimCard(view, claim)),
    ];
    this.members.show(
      "",
      cards.map((card) => card.outerHTML),
      () => cards,
    );
    this.drawEntering();
    this.drawResults();
    this.desk?.draw();
    this.announce([sentence(stage), ...members.map((member) => memberNews(view, member))]);
  }

  private drawEntering(): void {
    const { view, members, claims } = this.party;
    const open = view.status !== "over" && !this.desk;
    const newcomer = open && members.length + claims.length === 0;
    const dismissed = newcomer && this.claimed;
    this.claimed = members.length === 0 && (this.claimed || claims.length > 0);
    this.joining.draw();
    this.entering.show(t("profile.who"), [newcomer, dismissed], () => [
      dismissed && html("p", { class: "fault", role: "alert" }, t("entry.claim.dismissed")),
      newcomer && this.joining.element,
    ]);
    const spec = { action: "one-more", label: t("entry.oneMore"), icon: "people" } as const;
    this.oneMore.show("", open && !newcomer, () => [open && !newcomer && button(spec, () => this.enterOneMore())]);
  }

  private enterOneMore(): void {
    const joining = new Joining(this.party, () => dialog.close());
    const shared = this.party.members.length > 0;
    const dialog = openDialog(t("profile.who"), shared && html("p", {}, t("entry.oneMore.detail")), joining.element);
    const open = new AbortController();
    dialog.addEventListener("close", () => open.abort());
    this.signal.addEventListener("abort", () => open.abort());
    this.party.watch(() => joining.draw(), open.signal);
  }

  private drawResults(): void {
    const { view, members, organiser } = this.party;
    const { entrants, plan, rounds, standings, status } = view;
    const mine = members.map(({ entrant }) => entrant.id);
    const options = { mine, extra: (table: TableView) => this.tableButtons(table) };
    const listed = status === "joining" && !this.desk ? entrants : [];
    this.entrants.show(t("desk.entrants", { count: entrants.length }), listed, () => [
      listed.length > 0 &&
        html("ul", { class: "crowd" }, ...listed.map(({ id }) => html("li", {}, sideBadge(view, [id])))),
    ]);
    const knockout = plan.format === "knockout";
    const latest = status !== "joining" && rounds.at(-1);
    this.tables.show(
      knockout ? t("tables.bracket") : roundName(view, view.round),
      [rounds, latest && entrants, mine],
      () => [
        latest && (knockout ? bracket(view, options) : tableList(view, latest.tables, options)),
        rounds.some(({ tables }) => tables.some(isTieBroken)) && html("p", { class: "hint" }, t("entry.knockoutTie")),
      ],
    );
    const ranked = knockout ? status === "over" && view.round > 0 : standings.some(({ played }) => played > 0);
    this.standings.show(t("standings.title"), [ranked, standings, entrants, mine], () => [
      ranked && standingsTable(view, { mine }),
    ]);
    const feeds = organiser ? [organiser] : members.map(({ feed }) => feed);
    const tables = new Map(
      feeds.flatMap((feed) => feed.view.you.earlier ?? []).map((each) => [`${each.round}.${each.number}`, each]),
    );
    const earlier = [...tables.values()];
    this.earlier.show(t("entry.earlier"), [earlier, entrants], () =>
      [...new Set(earlier.map(({ round }) => round))].flatMap((round) => [
        html("h3", {}, roundName(view, round)),
        tableList(
          view,
          earlier.filter((table) => table.round === round),
          options,
        ),
      ]),
    );
    this.rules.show(t("entry.rules"), [plan.format, view.tie_breaks], () => [
      html("p", {}, t(`desk.plan.${plan.format}.detail`)),
      html("p", {}, t("entry.comeOrLose")),
      html("p", {}, bellRule(view)),
      knockout && html("p", {}, t("entry.knockoutTie")),
      tieBreakRules(view),
    ]);
  }

  private tableButtons(table: TableView): Child {
    const { organiser } = this.party;
    // The organiser moves for somebody without a device who meets a bot.
    const feeds = [organiser, ...this.party.members.map(({ feed }) => feed)];
    const plays = feeds.some((feed) => feed?.view.you.matches.some(({ match }) => match === table.match));
    const label = t(plays ? "entry.play" : "entry.watch");
    const action = `watch-${table.round}-${table.number}`;
    const watch = table.match && linkButton({ action, label, icon: "play", look: "quiet" }, `/m/${table.match}`);
    const result = organiser && resultButton(organiser, table);
    return (watch || result) && html("div", { class: "buttons" }, watch, result);
  }

  private announce(news: string[]): void {
    for (const words of news.filter((each) => this.told && !this.told.includes(each))) {
      say(words);
      readNext(words);
    }
    this.told = news;
  }
}
