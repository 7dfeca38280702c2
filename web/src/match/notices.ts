import { sentences } from "../access/words";
import type { Match, MatchEvent } from "../api/types";
import { type ButtonSpec, button } from "../core/buttons";
import { type Child, html, refiller } from "../core/dom";
import { listOf, t } from "../core/text";
import { hostToasts, toast } from "../core/toasts";
import { playerName } from "../games/names";
import { type Context, isAsked, isInTurn, ownSeats } from "./context";

/** A question appears where a finger may be heading, so it takes no answer at first. */
const UNARMED_MS = 600;

/** Says that the link is down, puts the other players' questions, and tells news. It never lies over the board. */
export class Notices {
  private readonly standing = html("div");
  readonly element = html("div", { class: "notices" }, this.standing);
  private readonly refill = refiller(this.standing);
  private toldUntil: number;

  constructor(private readonly context: Context) {
    const { events, match } = context.feed;
    hostToasts(this.element, context.signal);
    // Opening the page is what gives a seat back, so that news is older than the page.
    const lastOwn = events.findLast(({ seat = "", type }) => match.you.includes(seat) && type !== "seeded");
    if (lastOwn?.type === "return") toast(t("match.welcomeBack"));
    this.toldUntil = events.length;
  }

  draw(): void {
    const { match, link, events } = this.context.feed;
    const hasSay = (match.ask?.what === "rematch" ? match.you : ownSeats(match)).length > 0;
    // The others' answers must not redraw the question under the finger that is about to answer it.
    const question = isAsked(match) ? [match.ask?.what, match.ask?.seat] : match.ask;
    this.refill([link, question, hasSay], (): Child[] => [
      link === "down"
        ? html("p", { class: "notice offline", role: "alert" }, t("match.offline"))
        : match.ask && hasSay && this.question(match, match.ask),
    ]);
    const news = events.slice(this.toldUntil).map((event) => newsOf(match, event));
    this.toldUntil = events.length;
    const latest = news.findLast(Boolean);
    if (latest) toast(latest);
  }

  private question(match: Match, { what, seat, waiting }: NonNullable<Match["ask"]>): HTMLElement {
    const answer = (spec: ButtonSpec & { action: "accept" | "decline" }): HTMLElement => {
      const element = button({ ...spec, disabled: true }, () => this.context.act({ action: spec.action }));
      setTimeout(() => element.removeAttribute("disabled"), UNARMED_MS);
      return element;
    };
    // No lies where the die was: a tap meant for that would have declined too.
    const content = isAsked(match)
      ? [
          html("p", {}, t(`ask.${what}`, { name: playerName(match, seat) })),
          answer({ action: "accept", label: t("ask.yes"), look: "primary" }),
          answer({ action: "decline", label: t("ask.no") }),
        ]
      : [
          answer({ action: "decline", label: t("common.cancel"), icon: "close", look: "round" }),
          html("p", {}, t("ask.waiting", { names: listOf(waiting.map((asked) => playerName(match, asked))) })),
        ];
    const kind = isAsked(match) ? "asking" : "waiting";
    return html("div", { class: `notice ${kind}`, "data-ask": what }, ...content);
  }
}

/** What a player should be told that the board does not show. */
function newsOf(match: Match, event: MatchEvent): string | undefined {
  const name = playerName(match, event.seat ?? "");
  const own = match.you.includes(event.seat ?? "");
  if (event.type === "decline" && !own) return t(event.withdrawn ? "ask.withdrawn" : "ask.declined", { name });
  if (event.type === "takeback" && match.online && !own) return t("match.tookBack", { name });
  if (event.type === "resign" && !event.result) {
    // This covers the prompt, and so must repeat it.
    const botsThrow = match.real_dice && match.needs === "roll" && !isInTurn(match);
    return sentences(
      t(event.auto ? "match.timedOutBotPlays" : "match.resignedBotPlays", { name }),
      botsThrow && t("table.die.prompt.bot"),
    );
  }
  if (event.type === "return") return own ? t("match.welcomeBack") : t("match.returned", { name });
  return event.type === "move" && event.auto === "timer" && own ? t("match.tooLate") : undefined;
}
