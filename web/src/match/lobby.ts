import type { Match } from "../api/types";
import { button } from "../core/buttons";
import { dropDown } from "../core/choices";
import { type Child, html, refiller } from "../core/dom";
import { ignoreStrayTaps, UNBIDDEN_MS } from "../core/stray-taps";
import { t } from "../core/text";
import { botChoices, fullName, levelOf, seatName } from "../games/names";
import { storageWarning } from "../pages/device";
import { previewed } from "../pages/language";
import { sharing } from "../pages/share";
import { seatEmblem } from "../people/seats";
import { noticesOffer } from "../push/controls";
import { aidsName } from "./aids";
import { companionButton } from "./companion";
import type { Context } from "./context";
import { expiryText } from "./expiry";
import { invitationAnswers, invitationText } from "./invitation";
import { Newcomer } from "./newcomer";
import { holdNote } from "./pause";
import { noteOn } from "./scoreboard";
import { unseat } from "./seats";
import { termsNote } from "./terms";

/** The table before everybody is at it. */
export class Lobby {
  private readonly heading = html("div", { class: "heading" });
  private readonly seats = html("ul", { class: "seats" });
  private readonly invitation = html("div", { class: "invitation" });
  private readonly expiry = html("p", { class: "expiry" });
  readonly element = html("section", { class: "card lobby" }, this.heading, this.seats, this.invitation, this.expiry);
  private readonly refillHeading = refiller(this.heading);
  private readonly refillSeats = refiller(this.seats);
  private readonly refillInvitation = refiller(this.invitation);
  private readonly newcomer: Newcomer;

  constructor(private readonly context: Context) {
    this.newcomer = new Newcomer(context);
    void storageWarning().then((warning) => warning && this.heading.after(warning));
  }

  draw(): void {
    const { match, events } = this.context.feed;
    const { unseated } = match;
    const hasRoom = match.seats.some((seat) => isFree(match, seat));
    const kept = match.players[match.invited ?? ""]?.invitation;
    const invited = Boolean(kept) || (hasRoom && match.you.length === 0 && !unseated);
    const inviting = hasRoom && (match.you.length > 0 || match.host);
    const isRematch = Boolean(events[0]?.setup?.gather) && !match.tournament;
    const title = titleOf(match, isRematch, hasRoom);
    this.refillHeading([title, invited, kept, inviting, match.hold, match.policy], () => {
      // The answer's buttons give way to others under the same finger.
      if (kept === "declined") ignoreStrayTaps(this.heading, UNBIDDEN_MS);
      return [
        html("h2", {}, title),
        isRematch && inviting && html("p", { class: "hold" }, t("lobby.rematch")),
        holdNote(match),
        termsNote(match),
        invited && kept !== "declined" && this.newcomer.question(),
        invitationAnswers(this.context, () => this.newcomer.sit(match.invited ?? "")),
      ];
    });
    const sitters = match.seats.map((seat) => [fullName(match, seat), noteOn(match, seat)]);
    this.refillSeats([sitters, match.you, match.can_seat_bots, match.can_leave, unseated, kept], () => {
      ignoreStrayTaps(this.seats);
      return match.seats.map((seat) => this.seatRow(seat));
    });
    this.expiry.textContent = ((match.host || match.you.length > 0) && expiryText(match)) || "";
    const waits = match.you.length > 0 && !match.hold;
    this.refillInvitation([inviting, waits, match.code], () => [
      inviting && sharing(previewed(`/m/${match.id}`), ...codeNote(match.code)),
      waits && noticesOffer(this.context.feed.token),
    ]);
  }

  private seatRow(seat: string): HTMLElement {
    const { game, feed } = this.context;
    const { match } = feed;
    const player = match.players[seat];
    const partner = game.partner?.(match, seat);
    const notes = [
      noteOn(match, seat),
      aidsName(match, seat),
      partner && t("lobby.partner", { seat: seatName(match.game, partner) }),
    ];
    return html(
      "li",
      { class: player?.kind === "person" && !player.present ? "seat-row absent" : "seat-row", "data-seat": seat },
      seatEmblem(match, seat),
      html(
        "span",
        { class: "who" },
        html("bdi", {}, fullName(match, seat)),
        html("small", {}, notes.filter(Boolean).join(" · ")),
      ),
      ...this.seatActions(seat),
    );
  }

  private seatActions(seat: string): Child[] {
    const { feed, act } = this.context;
    const { players, host, you, can_leave, can_seat_bots, unseated, invited } = feed.match;
    if (you.includes(seat)) {
      return [
        !host &&
          can_leave &&
          button({ action: "leave", label: t("lobby.leave") }, () => act({ action: "leave", seat })),
      ];
    }
    const free = isFree(feed.match, seat);
    const spec = { action: "unseat", label: t("lobby.unseat"), icon: "close", look: "round" } as const;
    const opener = !free && host && can_leave && button(spec, () => unseat(this.context, seat));
    if (players[seat]?.kind !== "open") return [opener];
    return [
      free &&
        !invited &&
        you.length === 0 &&
        !unseated &&
        button({ action: "join", label: t("lobby.sit"), look: "primary" }, () => this.newcomer.sit(seat)),
      free && companionButton(this.context, seat),
      can_seat_bots &&
        dropDown({
          name: `bot-${seat}`,
          label: t("lobby.addBot"),
          choices: [{ value: "", label: t("lobby.addBot") }, ...botChoices(feed.match.game)],
          chosen: "",
          choose: (bot) => bot && act({ action: "bot", seat, level: levelOf(bot) }),
        }),
      opener,
    ];
  }
}

const isFree = ({ players }: Match, seat: string): boolean =>
  players[seat]?.kind === "open" && !players[seat].invitation;

function titleOf(match: Match, isRematch: boolean, hasRoom: boolean): string {
  const { unseated, host, you, invited, players } = match;
  if (invited) return players[invited]?.invitation === "declined" ? t("invitation.refused") : invitationText(match);
  if (unseated) return t("error.unseated");
  if (isRematch) return t("result.rematch");
  if (!hasRoom) return t("lobby.waiting");
  if (host) return t("lobby.invite");
  return you.length === 0 ? t("lobby.invited") : t("lobby.waiting");
}

export function codeNote(code: string | undefined): Node[] {
  if (!code) return [];
  const grouped = `${code.slice(0, 4)} ${code.slice(4)}`;
  return [
    html("p", { class: "code" }, html("small", {}, t("lobby.code")), html("strong", { "data-code": code }, grouped)),
  ];
}
