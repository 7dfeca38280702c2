import "../pages/guests.css";
import { nameInput, question } from "../core/choices";
import { type Child, html } from "../core/dom";
import { prefer } from "../core/preferences";
import { t } from "../core/text";
import { namedProfiles } from "../pages/sitters";
import { picture } from "../people/pictures";
import { currentProfile, labelOf, ownName, type Profile, pictureFor, switchTo } from "../people/profiles";
import { takeSeat } from "./companion";
import type { Context } from "./context";
import { seedFor } from "./dice-trust";

const GUEST = "guest";

/** Who is about to sit down from this device: one of its profiles, or somebody with a typed name. */
export class Newcomer {
  /** A seat that is kept for somebody leaves no choice. */
  private readonly profiles: Profile[];
  private chosen?: Profile;
  private name: string;
  private sitting = false;

  constructor(private readonly context: Context) {
    const { players, invited } = context.feed.match;
    this.profiles = invited ? [] : namedProfiles();
    this.chosen = this.profiles.find(({ token }) => token === currentProfile().token);
    this.name = players[invited ?? ""]?.name ?? (this.chosen ? "" : ownName());
  }

  question(): Child {
    const field = nameInput("name", t("lobby.name"), this.name, (name) => {
      this.name = name;
      if (this.profiles.length === 0) prefer({ name });
    });
    if (this.profiles.length === 0) return field;
    const choices = this.profiles.map((profile, i) => ({
      value: String(i),
      label: labelOf(profile),
      picture: () => picture(profile.picture),
    }));
    // A rated seat counts for a profile, and a nameless one is listed as the guest.
    if (!this.context.feed.match.policy.rated || !currentProfile().name)
      choices.push({ value: GUEST, label: t("seat.guest"), picture: () => picture(undefined) });
    const choose = (value: string): void => {
      this.chosen = this.profiles[Number(value)];
      field.hidden = Boolean(this.chosen);
    };
    const chosen = this.chosen ? String(this.profiles.indexOf(this.chosen)) : GUEST;
    choose(chosen);
    const asked = question({ name: "newcomer", label: t("profile.who"), choices, chosen, choose });
    return html("div", { class: "newcomer guests" }, asked, field);
  }

  async sit(seat: string): Promise<void> {
    if (this.sitting) return;
    this.sitting = true;
    const { feed, act, signal } = this.context;
    const { chosen } = this;
    const name = chosen?.name ?? this.name;
    if (chosen && chosen.token !== feed.token) {
      if ((await takeSeat(feed.match, seat, chosen, chosen.token)) && !signal.aborted) switchTo(chosen.token);
    } else if (!chosen && this.profiles.some(({ token }) => token === feed.token)) {
      await takeSeat(feed.match, seat, { name }, feed.token);
    } else {
      const face = chosen?.picture ?? pictureFor(name) ?? feed.match.players[seat]?.picture;
      await act({ action: "join", seat, name, picture: face, seed: seedFor(feed.match) });
    }
    this.sitting = false;
  }
}
