import "./guests.css";
import { request } from "../api/client";
import { tokens } from "../api/keys";
import type { MatchRequest } from "../api/types";
import type { Acquaintance } from "../api/wire.gen";
import { chips } from "../core/choices";
import { type Child, setAttributes } from "../core/dom";
import { icon } from "../core/icons";
import { t } from "../core/text";
import { picture } from "../people/pictures";
import { labelOf } from "../people/profiles";
import type { Editing } from "./table-questions";

const keyOf = ({ match, seat }: Acquaintance): string => `${match}/${seat}`;

/** Which recent opponent is invited to which seat. Like the terms, it is not remembered for the next match. */
export class Guests {
  private known: Acquaintance[] = [];
  private readonly chosen = new Map<string, string>();

  /** Without an answer, friends are invited by link. */
  async load(): Promise<void> {
    this.known = await request<Acquaintance[]>("GET", "/api/v1/opponents", tokens()[0]).catch(() => []);
  }

  invitedTo(wanted: MatchRequest): MatchRequest {
    const invited = [...this.chosen].flatMap(([seat, key]) => {
      const guest = this.known.find((one) => keyOf(one) === key);
      return guest && wanted.players[seat] === "open" ? [[seat, { match: guest.match, seat: guest.seat }]] : [];
    });
    return invited.length > 0 ? { ...wanted, invite: Object.fromEntries(invited) } : wanted;
  }

  question(seat: string, colour: string, editing: Editing): Child {
    if (this.known.length === 0) return undefined;
    const choice = chips({
      name: `guest-${seat}`,
      choices: [
        { value: "", label: t("invitation.byLink"), picture: () => icon("link") },
        ...this.known.map((guest) => ({
          value: keyOf(guest),
          label: labelOf({ name: guest.name ?? "" }),
          picture: () => picture(guest.picture),
        })),
      ],
      chosen: this.chosen.get(seat) ?? "",
      choose: editing((key: string) => this.choose(seat, key)),
    });
    setAttributes(choice, { role: "radiogroup", "aria-label": t("invitation.whom", { seat: colour }) });
    return choice;
  }

  /** A person has one seat, so choosing them again moves them. */
  private choose(seat: string, key: string): void {
    for (const [other, taken] of this.chosen) if (taken === key) this.chosen.delete(other);
    this.chosen.set(seat, key);
  }
}
