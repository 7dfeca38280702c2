import { hasServer, server } from "../api/server";
import type { GameName } from "../api/types";
import { type Choice, dropDown, nameInput } from "../core/choices";
import { html, setAttributes } from "../core/dom";
import { icon } from "../core/icons";
import { t } from "../core/text";
import { botChoices, levelOf, outsideBotIn, seatName } from "../games/names";
import { currentProfile, labelOf } from "../people/profiles";
import { type Sitter, seatEmblem } from "../people/seats";
import { withOutsideBots } from "./outside-bots";
import { askWhoSits } from "./sitters";

interface SeatRow {
  game: GameName;
  seat: string;
  /** As the server reads it. */
  who: string;
  /** If it is a person here. */
  sitter?: Sitter;
  choose(who: string): void;
  give(token: string): void;
  rename(name: string): void;
}

/** A seat on the set-up page. */
export function seatRow(row: SeatRow): HTMLElement {
  const { game, seat, who, choose } = row;
  const choices: Choice<string>[] = [
    { value: "me", label: t("setup.who.me") },
    ...(hasServer ? [{ value: "open", label: t("setup.who.open") }] : []),
    ...botChoices(game),
  ];
  if (server.games[game].seats.length > 2) choices.push({ value: "", label: t("setup.who.nobody") });
  const label = t("setup.who", { seat: seatName(game, seat) });
  return html(
    "div",
    { class: who ? "seat-row" : "seat-row vacant", "data-seat": seat },
    ...occupant(row),
    withOutsideBots(dropDown({ name: `who-${seat}`, label, choices, chosen: who, choose }), game, who),
  );
}

function occupant({ game, seat, who, sitter, give, rename }: SeatRow): HTMLElement[] {
  const [colour, level] = [seatName(game, seat), levelOf(who)];
  const emblem = seatEmblem(
    {
      game,
      players: {
        [seat]: {
          kind: level ? "bot" : "person",
          level,
          outside: Boolean(outsideBotIn(who)),
          picture: sitter?.picture,
        },
      },
    },
    seat,
  );
  if (!sitter) return [emblem, html("strong", {}, colour)];
  const typed = nameInput(`name-${seat}`, t("setup.name", { seat: colour }), sitter.name, rename);
  if (!currentProfile().name) return [emblem, typed];
  const title = t("setup.who", { seat: colour });
  const change = (label: string, ...content: Node[]): HTMLElement => {
    const attributes = {
      type: "button",
      class: "button plain sitter",
      name: `sitter-${seat}`,
      "aria-label": `${title}: ${label}`,
    };
    return html("button", { ...attributes, onclick: () => askWhoSits(title, sitter, give) }, ...content);
  };
  if (sitter.token) return [emblem, change(sitter.name, html("bdi", {}, labelOf(sitter)))];
  setAttributes(typed, { placeholder: t("seat.guest") });
  return [change(t("seat.guest"), emblem, icon("people")), typed];
}
