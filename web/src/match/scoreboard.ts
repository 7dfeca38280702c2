import type { Countdown, Match, Standing } from "../api/types";
import { html, type Refill, refiller } from "../core/dom";
import { widthOf } from "../core/shorten";
import { t } from "../core/text";
import { fullName, isOnlySeat, levelName, playerName } from "../games/names";
import { seatEmblem } from "../people/seats";
import { aidsName } from "./aids";
import type { Context } from "./context";
import { ratingsKey, seatRating } from "./ratings";
import { reactionFace } from "./reactions";
import { whyOut } from "./result-reason";
import { clockFace, hoursLeft } from "./time-spans";

const TICK_MS = 250;
const URGENT_MS = 10_000;
/** In small letters: the widest name at the usual size, and at all. Sixty would take ten lines from a phone's board. */
const NAME_ROOM = { usual: 14, most: 26 };

/** The players with their scores, and the clocks. */
export class Scoreboard {
  readonly list = html("ul", { class: "players" });
  private readonly facts = html("span");
  private readonly clock = html("span", { class: "clock", role: "timer", "aria-label": t("match.clock") });
  private readonly timer = html("span", { class: "timer", role: "timer", "aria-label": t("setup.timer") });
  readonly elements = [this.list, html("p", { class: "facts" }, this.clock, this.facts)];
  private readonly refills: { seat: string; item: HTMLElement; refill: Refill }[];

  constructor(private readonly context: Context) {
    this.refills = context.feed.match.seats.map((seat) => {
      const item = this.list.appendChild(html("li", { class: "player", "data-seat": seat }));
      return { seat, item, refill: refiller(item) };
    });
    const ticking = setInterval(() => this.tick(), TICK_MS);
    context.signal.addEventListener("abort", () => clearInterval(ticking));
  }

  draw(standing: Standing, caughtUp: boolean): void {
    const { game, feed } = this.context;
    const { match } = feed;
    const settled = caughtUp && match.status !== "playing";
    for (const { seat, item, refill } of this.refills) {
      const player = match.players[seat];
      const name = playerName(match, seat, NAME_ROOM.most);
      const [note, score] = [noteWithAids(match, seat), game.score(standing, seat)];
      const nameStyle = { class: widthOf(name) > NAME_ROOM.usual && "long", title: fullName(match, seat) };
      item.classList.toggle(
        "in-turn",
        settled ? Boolean(match.result?.winners.includes(seat)) : standing.turn === seat,
      );
      item.classList.toggle("absent", match.online && player?.kind !== "bot" && !player?.outside && !player?.present);
      refill([name, player?.picture, note, score, player?.reaction, ratingsKey(match)], () => [
        seatEmblem(match, seat),
        html(
          "span",
          { class: "who" },
          html("bdi", nameStyle, name),
          // There is no room for both a rating and why its player is out.
          html("small", {}, !player?.resigned && seatRating(this.context, seat), note),
        ),
        html("strong", { class: "score" }, score.text),
        score.progress !== undefined &&
          html("progress", { value: score.progress, "aria-label": t("match.progress", { name }) }),
        player?.reaction && reactionFace(player.reaction),
      ]);
    }
    const timed = this.refills.find(({ seat }) => seat === match.turn && match.status !== "waiting");
    if (timed) timed.item.querySelector(".who")?.append(this.timer);
    else this.timer.remove();
    this.facts.textContent = game.facts(standing, match, (seat) => playerName(match, seat)).join(" · ");
    if (game.round?.(standing, match)) this.facts.classList.add("contest");
    this.tick();
  }

  private tick(): void {
    const { feed } = this.context;
    const show = (element: HTMLElement, countdown: Countdown | undefined): void => {
      element.hidden = !countdown;
      if (!countdown) return;
      const left = feed.timeLeft(countdown);
      element.textContent = (element === this.timer && hoursLeft(left)) || clockFace(Math.ceil(left / 1000));
      element.classList.toggle("urgent", countdown.running && left < URGENT_MS);
      element.classList.toggle("stopped", !countdown.running);
    };
    show(this.clock, feed.match.clock);
    show(this.timer, feed.match.timer);
  }
}

/** The aids come first unless the player is away. */
function noteWithAids(match: Match, seat: string): string {
  const notes = [aidsName(match, seat), noteOn(match, seat)].filter(Boolean);
  return (match.online && !match.players[seat]?.present ? notes.toReversed() : notes).join(" · ");
}

export function noteOn(match: Match, seat: string): string {
  const player = match.players[seat];
  if (player?.invitation) return t(`invitation.${player.invitation}`);
  if (!player || player.kind === "open") return t("player.open");
  if (player.kind === "bot") return levelName(player.level ?? 0);
  if (player.resigned) return whyOut(player);
  if (player.outside) return t("outside.note");
  if (player.stand_in) return t("player.standIn");
  if (match.you.includes(seat)) return match.online || isOnlySeat(match, seat) ? t("player.you") : "";
  return player.present ? t("player.present") : t("player.absent");
}
