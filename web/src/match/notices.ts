import type { Match, MatchEvent } from "../api/types";
import { button } from "../core/buttons";
import { toast } from "../core/dialogs";
import { type Child, html, refiller } from "../core/dom";
import { icon } from "../core/icons";
import { listOf, t } from "../core/text";
import { playerName } from "../games/names";
import { type Context, isAsked } from "./context";

/** A question appears where a finger may be heading for the board, so it takes no answer at first. */
const UNARMED_MS = 600;

/** Says that the link is down, and puts the other players' questions. */
export class Notices {
  readonly element = html("div", { class: "notices" });
  private readonly refill = refiller(this.element);
  private toldUntil: number;

  constructor(private readonly context: Context) {
    this.toldUntil = context.feed.events.length;
  }

  draw(): void {
    const { match, link, events } = this.context.feed;
    // The others' answers must not redraw the question under the finger that is about to answer it.
    const question = isAsked(match) ? [match.ask?.what, match.ask?.seat] : match.ask;
    this.refill([link, question], (): Child[] => [
      link === "down" && html("p", { class: "notice offline", role: "alert" }, icon("warning"), t("match.offline")),
      match.ask && match.you.length > 0 && this.question(match, match.ask),
    ]);
    const news = events.slice(this.toldUntil).map((event) => newsOf(match, event));
    this.toldUntil = events.length;
    const latest = news.findLast(Boolean);
    if (latest) toast(latest);
  }

  private question(match: Match, { what, seat, waiting }: NonNullable<Match["ask"]>): HTMLElement {
    const answer = (action: "accept" | "decline", label: string, look?: "primary"): HTMLElement => {
      const element = button({ action, label, look, disabled: true }, () => this.context.act({ action }));
      setTimeout(() => element.removeAttribute("disabled"), UNARMED_MS);
      return element;
    };
    const content = isAsked(match)
      ? [
          html("p", {}, t(`ask.${what}`, { name: playerName(match, seat) })),
          answer("decline", t("ask.no")),
          answer("accept", t("ask.yes"), "primary"),
        ]
      : [
          html("p", {}, t("ask.waiting", { names: listOf(waiting.map((asked) => playerName(match, asked))) })),
          answer("decline", t("common.cancel")),
        ];
    return html("div", { class: "notice", role: "alert", "data-ask": what }, ...content);
  }
}

/** What a player should be told that the board does not show. */
function newsOf(match: Match, event: MatchEvent): string | undefined {
  const name = playerName(match, event.seat ?? "");
  const own = match.you.includes(event.seat ?? "");
  if (event.type === "decline" && !own) return t("ask.declined", { name });
  if (event.type === "takeback" && match.online && !own) return t("match.tookBack", { name });
  if (event.type === "resign" && !event.result) return t("match.resignedBotPlays", { name });
  return event.type === "move" && event.auto === "timer" && own ? t("match.tooLate") : undefined;
}
