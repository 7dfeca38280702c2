import { readNext } from "../access/aloud";
import { sentences } from "../access/words";
import type { Match, MatchEvent } from "../api/types";
import { type ButtonSpec, button } from "../core/buttons";
import { html, refiller } from "../core/dom";
import { ignoreStrayTaps } from "../core/stray-taps";
import { listOf, t } from "../core/text";
import { dismissToast, hostToasts, toast } from "../core/toasts";
import { playerName } from "../games/names";
import { type Context, isAsked, isInTurn, ownSeats } from "./context";
import { forfeitText } from "./result-reason";

type Ask = NonNullable<Match["ask"]>;

/** A question appears where a finger may be heading, so it takes no answer at first. */
const UNARMED_MS = 600;

/** Says that the link or the server is down, puts the other players' questions, and tells news. It never lies over the board. */
export class Notices {
  private readonly offline = html("div");
  private readonly question = html("div", { class: "notices question" });
  private readonly element = html("div", { class: "notices" }, this.offline);
  /** What this player has asked for. It may stand for days, and so has room of its own. */
  private readonly request = html("div", { class: "notices request" });
  private readonly refillOffline = refiller(this.offline);
  private readonly refillQuestion = refiller(this.question);
  private readonly refillRequest = refiller(this.request);
  private toldUntil: number;

  constructor(
    private readonly context: Context,
    private readonly drawer: HTMLElement,
  ) {
    const { events, match } = context.feed;
    hostToasts(this.element, context.signal);
    // Opening the page is what gives a seat back, so that news is older than the page.
    const lastOwn = events.findLast(({ seat = "", type }) => match.you.includes(seat) && type !== "seeded");
    if (lastOwn?.type === "return") toast(t("match.welcomeBack"));
    this.toldUntil = events.length;
    const covers = new MutationObserver(() => this.placeQuestion());
    covers.observe(document.body, { childList: true });
    covers.observe(drawer, { attributeFilter: ["class"] });
    context.signal.addEventListener("abort", () => {
      covers.disconnect();
      this.question.remove();
    });
  }

  /** `stalled` says that the player cannot go on with a move until the link is back. */
  draw(stalled: boolean): void {
    const { match, link, events } = this.context.feed;
    const hasSay = (match.ask?.what === "rematch" ? match.you : ownSeats(match)).length > 0;
    const ask = link !== "down" && hasSay && match.ask;
    const [question, request] = [isAsked(match) && ask, !isAsked(match) && ask];
    const unsaved = match.stalled && !match.result ? t("match.unsaved") : "";
    const outage = link === "down" ? t(stalled ? "offline.stalled" : "match.offline") : unsaved;
    if (outage !== this.offline.textContent) readNext(outage);
    this.refillOffline(outage, () => [outage && html("p", { class: "notice offline", role: "alert" }, outage)]);
    // The others' answers must not redraw the question under the finger that is about to answer it.
    this.refillQuestion([question && [question.what, question.seat]], () => [question && this.asking(match, question)]);
    this.refillRequest([request], () => [request && this.waiting(match, request)]);
    this.placeQuestion();
    const fresh = events.slice(this.toldUntil);
    const news = fresh.map((event) => newsOf(match, event));
    this.toldUntil = events.length;
    const latest = news.findLast(Boolean);
    // After the end, news such as "a bot plays on" is no longer true.
    if (fresh.some(({ result }) => result)) dismissToast();
    if (latest) toast(latest);
  }

  /** Gives the notices their places on the page itself. */
  place(notices: Element, request: Element): void {
    if (this.request.parentNode !== request) request.append(this.request);
    if (this.element.parentNode !== notices) notices.append(this.element);
  }

  /** A question goes into whatever is on top, since nothing under that can be seen or pressed. */
  private placeQuestion(): void {
    const cover = [...document.querySelectorAll("dialog[open]")].at(-1) ?? this.drawer.querySelector(".open > *");
    const place = (this.question.hasChildNodes() && cover) || this.element;
    if (this.question.parentNode === place) return;
    if (place === this.element) this.offline.after(this.question);
    else place.append(this.question);
    // It must not take the second tap of the one that closed a dialog.
    if (this.question.hasChildNodes()) ignoreStrayTaps(this.question);
  }

  private asking(match: Match, { what, seat }: Ask): HTMLElement {
    // No lies where the die was: a tap meant for that would have declined too.
    return html(
      "div",
      { class: "notice asking", "data-ask": what },
      html("p", {}, t(`ask.${what}`, { name: playerName(match, seat) })),
      this.answer({ action: "accept", label: t("ask.yes"), look: "primary" }),
      this.answer({ action: "decline", label: t("ask.no") }),
    );
  }

  private waiting(match: Match, { what, waiting }: Ask): HTMLElement {
    const names = listOf(waiting.map((asked) => playerName(match, asked)));
    return html(
      "div",
      { class: "notice waiting", "data-ask": what },
      html("p", {}, t(`ask.waiting.${what}`, { names })),
      this.answer({ action: "decline", label: t("common.cancel"), icon: "close", look: "round" }),
    );
  }

  private answer(spec: ButtonSpec & { action: "accept" | "decline" }): HTMLElement {
    const element = button({ ...spec, disabled: true }, () => this.context.act({ action: spec.action }));
    setTimeout(() => element.removeAttribute("disabled"), UNARMED_MS);
    return element;
  }
}

/** What a player should be told that the board does not show. */
function newsOf(match: Match, event: MatchEvent): string | undefined {
  const name = playerName(match, event.seat ?? "");
  const own = match.you.includes(event.seat ?? "");
  if (event.type === "decline" && !own) return t(event.withdrawn ? "ask.withdrawn" : "ask.declined", { name });
  if (event.type === "takeback" && match.online && !own) return t("match.tookBack", { name });
  if (event.auto === "absent") return match.result ? undefined : t("match.absentBotPlays", { name });
  if (event.type === "resign" && !match.result) {
    // This covers the prompt, and so must repeat it.
    const botsThrow = match.real_dice && match.needs === "roll" && !isInTurn(match);
    return sentences(
      t(event.auto ? "match.timedOutBotPlays" : "match.resignedBotPlays", { name }),
      forfeitText(match, event.seat ?? ""),
      botsThrow && t("table.die.prompt.bot"),
    );
  }
  if (event.type === "return") return own ? t("match.welcomeBack") : t("match.returned", { name });
  return event.type === "move" && event.auto === "timer" && own ? t("match.tooLate") : undefined;
}
