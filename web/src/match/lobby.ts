import { button } from "../core/buttons";
import { dropDown, nameInput } from "../core/choices";
import { type Child, html, refiller } from "../core/dom";
import { prefer, preferences } from "../core/preferences";
import { t } from "../core/text";
import { botChoices, playerName, seatName } from "../games/names";
import { sharing } from "../pages/share";
import type { Context } from "./context";
import { seedFor } from "./dice-trust";

/** The table before every seat is taken. */
export class Lobby {
  private readonly heading = html("div");
  private readonly seats = html("ul", { class: "seats" });
  private readonly invitation = html("div");
  readonly element = html("section", { class: "card lobby" }, this.heading, this.seats, this.invitation);
  private readonly refillHeading = refiller(this.heading);
  private readonly refillSeats = refiller(this.seats);
  private readonly refillInvitation = refiller(this.invitation);
  private joining = false;

  constructor(private readonly context: Context) {}

  draw(): void {
    const { match } = this.context.feed;
    const guest = match.you.length === 0;
    const atTable = !guest || match.host;
    this.refillHeading([guest, atTable], () => [
      html("h2", {}, atTable ? t("lobby.invite") : t("lobby.invited")),
      guest && nameInput("name", t("lobby.name"), preferences.name, (name) => prefer({ name })),
    ]);
    const sitters = match.seats.map((seat) => [match.players[seat]?.kind, playerName(match, seat)]);
    this.refillSeats([sitters, match.you], () => match.seats.map((seat) => this.seatRow(seat)));
    this.refillInvitation([atTable, match.code], () => [atTable && sharing(`/m/${match.id}`, ...codeNote(match.code))]);
  }

  private seatRow(seat: string): HTMLElement {
    const { game, feed } = this.context;
    const { match } = feed;
    const partner = game.partner?.(match, seat);
    const notes = [
      match.players[seat]?.kind === "open" && t("player.open"),
      match.you.includes(seat) && t("player.you"),
      partner && t("lobby.partner", { seat: seatName(match.game, partner) }),
    ];
    return html(
      "li",
      { class: "seat-row", "data-seat": seat },
      html("span", { class: "emblem" }, game.emblem(seat)),
      html(
        "span",
        { class: "who" },
        html("bdi", {}, playerName(match, seat)),
        html("small", {}, notes.filter(Boolean).join(" · ")),
      ),
      ...this.seatActions(seat),
    );
  }

  private seatActions(seat: string): Child[] {
    const { feed, act } = this.context;
    const { players, host, you } = feed.match;
    if (players[seat]?.kind !== "open") {
      const unseat = (): unknown => act({ action: "unseat", seat });
      return [
        host &&
          !you.includes(seat) &&
          button({ action: "unseat", label: t("lobby.unseat"), icon: "close", look: "round" }, unseat),
      ];
    }
    return [
      you.length === 0 && button({ action: "join", label: t("lobby.sit"), look: "primary" }, () => this.join(seat)),
      host &&
        dropDown({
          name: `bot-${seat}`,
          label: t("lobby.addBot"),
          choices: [{ value: "", label: t("lobby.addBot") }, ...botChoices()],
          chosen: "",
          choose: (bot) => bot && act({ action: "bot", seat, level: Number(bot.slice("bot:".length)) }),
        }),
    ];
  }

  private async join(seat: string): Promise<void> {
    if (this.joining) return;
    this.joining = true;
    const { feed, act } = this.context;
    await act({ action: "join", seat, name: preferences.name, seed: seedFor(feed.match) });
    this.joining = false;
  }
}

function codeNote(code: string | undefined): Node[] {
  if (!code) return [];
  const grouped = `${code.slice(0, 4)} ${code.slice(4)}`;
  return [
    html("p", { class: "code" }, html("small", {}, t("lobby.code")), html("strong", { "data-code": code }, grouped)),
  ];
}
