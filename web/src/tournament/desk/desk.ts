// The parts of a tournament's page that only its organiser has.

import { say } from "../../access/voice";
import { sentence, sentences } from "../../access/words";
import { routeUrl } from "../../core/address";
import { type ButtonSpec, button, linkButton } from "../../core/buttons";
import { confirmFirst, openDialog } from "../../core/dialogs";
import { type Child, html } from "../../core/dom";
import { sound } from "../../core/sound";
import { ignoreStrayTaps, UNBIDDEN_MS } from "../../core/stray-taps";
import { isolate, listOf, t } from "../../core/text";
import { codeNote } from "../../match/lobby";
import { DAY, spanText } from "../../match/time-spans";
import { languageCode, previewed } from "../../pages/language";
import { openPrivateLink, sharing } from "../../pages/share";
import { tournamentPath } from "../api";
import type { TournamentFeed } from "../feed";
import { Panel } from "../panel";
import { entrantName, sideBadge, sideName } from "../parts/names";
import { attempt } from "../party";
import { lengthText, planChoice } from "../plans";
import { bellRule } from "../round";
import type { Action, Claim, Plan, View } from "../wire.gen";
import { addBot, addName, entrantList } from "./entrants";
import { Latecomers } from "./latecomers";

const EXTRA_SECONDS = { now: 120, days: DAY };

export class Desk {
  readonly claims = new Panel("claims", "card");
  readonly invitation = new Panel("invitation", "card");
  readonly controls = new Panel("controls", "card");
  readonly entrants = new Panel("list", "fold");
  readonly plans = new Panel("plans", "card");
  readonly tools = new Panel("tools", "card");
  readonly latecomers: Latecomers;
  private format?: Plan["format"];
  private drawn?: View;

  constructor(
    private readonly feed: TournamentFeed,
    private readonly signal: AbortSignal,
    private readonly enterHere: () => void,
  ) {
    this.latecomers = new Latecomers(feed, signal);
  }

  draw(): void {
    const { view } = this.feed;
    const { entrants, status, you } = view;
    const { claims = [], may } = you;
    const joining = status === "joining";
    this.claims.show(t("desk.claims"), [claims, claims.length > 0 && entrants], () =>
      claims.map((claim) => this.claim(claim)),
    );
    this.invitation.show(t("desk.invite"), joining, () => (joining ? [this.sharing(), this.wallLink()] : []));
    const plan = you.offers?.find(({ format }) => format === this.format) ?? view.plan;
    this.controls.show("", [may, status, view.round, joining && plan], () =>
      joining ? this.starting(plan) : this.controlButtons(),
    );
    this.entrants.show(t("desk.entrants", { count: entrants.length }), [entrants, may], () => [
      entrantList(this.feed),
      html("div", { class: "buttons" }, ...this.additions()),
    ]);
    if (status !== this.drawn?.status && (joining || this.drawn?.status === "joining"))
      this.entrants.element.toggleAttribute("open", joining);
    const offers = may.includes("start") ? you.offers : undefined;
    const choose = (format: Plan["format"]): void => {
      this.format = format;
      this.draw();
    };
    this.plans.show("", [offers?.map((offer) => ({ ...offer, entrants: 0 }))], () => [
      offers && planChoice(view.request, offers, plan.format, choose),
    ]);
    this.tools.show("", [may, status], () => [html("div", { class: "menu-list" }, ...this.toolButtons())]);
    this.latecomers.draw();
    this.noteChanges(view);
    this.drawn = view;
  }

  private noteChanges(view: View): void {
    const before = this.drawn;
    if (!before) return;
    // Other buttons have come to lie where a finger may be heading.
    if (view.status !== before.status) ignoreStrayTaps(this.controls.element);
    if (view.you.claims?.length !== before.you.claims?.length) ignoreStrayTaps(this.claims.element, UNBIDDEN_MS);
    const come = view.entrants.filter(({ id }) => !before.entrants.some((known) => known.id === id));
    if (come.length > 0) say(t("desk.joined", { names: listOf(come.map((each) => isolate(entrantName(view, each)))) }));
    for (const claim of view.you.claims ?? []) {
      if (before.you.claims?.some(({ id }) => id === claim.id)) continue;
      say(this.claimText(claim));
      sound("turn");
    }
  }

  /** A button for an action that the organiser has at this stage. With `warning`, it asks first. */
  private verb(action: Action, spec: Omit<ButtonSpec, "action">, warning?: () => string): Child {
    const act = async (): Promise<unknown> =>
      (!warning || (await confirmFirst(spec.label, warning(), { label: spec.label }, this.signal))) &&
      attempt(this.feed, action);
    // One name for a pair of opposites keeps the focus on the button.
    const name = { resume: "pause", unlock: "lock" }[action.action as string] ?? action.action;
    return this.feed.view.you.may.includes(action.action) && button({ ...spec, action: name }, act);
  }

  private claimText({ entrant, name, id }: Claim): string {
    const whose = sideName(this.feed.view, [entrant]);
    return name
      ? t("desk.claim.place", { name: isolate(name), whose, number: id })
      : t("desk.claim.same", { whose, number: id });
  }

  private claim(claim: Claim): HTMLElement {
    const answer = (action: "confirm" | "dismiss", look?: "primary"): HTMLElement =>
      button({ action: `${action}-${claim.id}`, label: t(`desk.claim.${action}`), look }, () =>
        attempt(this.feed, { action, claim: claim.id }),
      );
    const { view } = this.feed;
    return html(
      "div",
      { class: "stack claim" },
      sideBadge(view, [claim.entrant]),
      html("p", {}, this.claimText(claim)),
      html("div", { class: "buttons" }, answer("dismiss"), answer("confirm", "primary")),
    );
  }

  private sharing(): HTMLElement {
    const { id, code } = this.feed.view;
    return sharing(previewed(`/t/${id}`), ...codeNote(code));
  }

  /** It opens in this tab, since an app on a home screen has no other. */
  private wallLink(): HTMLElement {
    return linkButton({ action: "wall", label: t("desk.wall"), icon: "chart" }, `/t/${this.feed.view.id}/wall`);
  }

  private additions(): Child[] {
    const { may } = this.feed.view.you;
    const adds = may.includes("add");
    return [
      may.includes("join") && button({ action: "play-too", label: t("desk.playHere"), icon: "person" }, this.enterHere),
      adds && button({ action: "add-name", label: t("desk.addName"), icon: "pencil" }, () => addName(this.feed)),
      adds && button({ action: "add-bot", label: t("lobby.addBot"), icon: "bot" }, () => addBot(this.feed)),
    ];
  }

  /** The button comes first, so that it stays in its place while a class joins. */
  private starting(plan: Plan): Child[] {
    const { request, you } = this.feed.view;
    const ready = you.may.includes("start");
    const spec = { action: "start", label: t("desk.start"), icon: "play", look: "primary", disabled: !ready } as const;
    const summary = [
      t("desk.entrants", { count: plan.entrants }),
      t(`desk.plan.${plan.format}`),
      lengthText(request, plan),
    ];
    return [
      button(spec, () => attempt(this.feed, { action: "start", format: plan.format })),
      html("p", { class: "hint" }, ready ? sentences(...summary.map(sentence)) : t("error.too-few-entrants")),
      ready && !plan.fits && html("p", { class: "fault" }, t("desk.plan.tooLong")),
    ];
  }

  private controlButtons(): Child[] {
    const { view } = this.feed;
    const { id, round, status } = view;
    if (status === "over") {
      const diplomas = { action: "diplomas", label: t("desk.diplomas"), icon: "printer", look: "primary" } as const;
      return [
        html("div", { class: "buttons" }, round > 0 && linkButton(diplomas, `/t/${id}/diplomas`), this.wallLink()),
      ];
    }
    const extra = EXTRA_SECONDS[view.request.pace ?? "now"];
    return [
      status === "bell" && html("p", {}, t("desk.awaitsResults")),
      status === "bell" && view.plan.format !== "knockout" && html("p", {}, t("desk.missingResults")),
      html(
        "div",
        { class: "buttons" },
        this.verb({ action: "pause" }, { label: t("desk.pause"), icon: "pause" }),
        this.verb({ action: "resume" }, { label: t("desk.resume"), icon: "play", look: "primary" }),
        this.verb(
          { action: "extend", round, minutes: extra / 60 },
          { label: t("desk.extend", { time: spanText(extra) }), icon: "plus" },
        ),
        this.verb({ action: "bell", round }, { label: t("desk.bell"), icon: "bell" }, () => bellRule(view)),
        this.verb({ action: "next", round }, { label: t("desk.next"), icon: "skip", look: "primary" }),
        this.wallLink(),
      ),
    ];
  }

  private toolButtons(): Child[] {
    const { id, round, status } = this.feed.view;
    // A link that begins with a slash would be taken for one of the site's pages.
    const file = (action: "csv" | "records", route: string): Child =>
      round > 0 &&
      linkButton({ action, label: t(`desk.${action}`), icon: "download" }, "", {
        href: routeUrl(`${tournamentPath(id)}/${route}?language=${languageCode()}`),
        download: true,
      });
    const begun = status !== "joining";
    return [
      begun &&
        status !== "over" &&
        button({ action: "invite", label: t("desk.invite"), icon: "link" }, () =>
          openDialog(t("desk.invite"), this.sharing()),
        ),
      this.verb({ action: "lock" }, { label: t("desk.lock"), icon: "close" }),
      this.verb({ action: "unlock" }, { label: t("desk.unlock"), icon: "check" }),
      file("csv", "results.csv"),
      file("records", "records"),
      button({ action: "device", label: t("desk.device"), icon: "phone" }, () =>
        openPrivateLink(`/t/${id}`, this.feed.token),
      ),
      this.verb({ action: "finish" }, { label: t(begun ? "desk.finish" : "desk.cancel"), icon: "flag" }, () =>
        t(begun ? "desk.finish.detail" : "desk.cancel.detail"),
      ),
    ];
  }
}
