// Enters somebody at this device, as one of its profiles or as a new one.

import { readAloud } from "../access/aloud";
import { fold } from "../access/words";
import { wordsFor } from "../api/client";
import { refusedWith } from "../api/refused";
import { button } from "../core/buttons";
import { nameInput } from "../core/choices";
import { openDialog } from "../core/dialogs";
import { type Child, fill, html, refiller } from "../core/dom";
import { icon } from "../core/icons";
import { isolate, t } from "../core/text";
import type { WorkInHand } from "../core/work-in-hand";
import { isPicture, PICTURES, type Picture } from "../people/pictures";
import {
  type Appearance,
  allProfiles,
  createProfile,
  currentProfile,
  MAX_PROFILES,
  ownName,
  type Profile,
  setAppearance,
} from "../people/profiles";
import { setCurrent, tokensOf } from "../people/roster";
import { peopleTiles, tile } from "../people/tiles";
import { faceChoice } from "./face-choice";
import { entrantFace, entrantName } from "./parts/names";
import type { Party } from "./party";
import type { Action, Entrant } from "./wire.gen";

/** What has been typed and picked. */
export interface Draft {
  name: string;
  picture: Picture;
  /** The profile that enters, once there is one. */
  token?: string;
  /** The form has made that profile, and so may change it. */
  made?: boolean;
}

export class Joining {
  private readonly body = html("div");
  private readonly refill = refiller(this.body);
  private readonly fault = html("p", { class: "fault", role: "alert" });
  private readonly comeBack = button(
    { action: "was-playing", label: t("entry.wasPlaying"), icon: "phone", look: "quiet" },
    () => this.askWhoTheyWere(),
  );
  readonly element = html("div", { class: "joining" }, this.body, this.fault, this.comeBack);
  private draft: Draft;
  private typing: boolean;
  private sending = false;
  /** Counts those who have entered, after each of whom the form is blank. */
  private entered = 0;

  constructor(
    private readonly party: Party,
    private readonly done: () => void,
    private readonly kept?: WorkInHand<Draft | undefined>,
  ) {
    this.typing = kept?.recall() !== undefined;
    this.draft = kept?.recall() ?? this.blank();
    this.draw();
  }

  draw(): void {
    const { view } = this.party;
    const free = this.freeProfiles();
    const open = view.joinable || this.places().length > 0;
    const typing = this.typing || free.length === 0;
    const more = allProfiles().length < MAX_PROFILES && { label: t("profile.add"), add: () => this.type(this.blank()) };
    // The form's own profile appears among the free ones, which must not redraw it under the child's hands.
    this.refill(
      [this.entered, open, !open && view.locked, typing, !typing && free.map(({ name }) => name)],
      (): Child[] => {
        if (!open) return [html("p", {}, t(view.locked ? "entry.locked" : "entry.full"))];
        return [typing ? this.form() : peopleTiles(free, (profile) => this.enterAs(profile), more)];
      },
    );
    this.comeBack.hidden = this.claimable().length === 0;
    this.fault.hidden = !this.fault.textContent;
  }

  /** The picture that fewest have, so that a child can find their own on the wall. */
  private blank(): Draft {
    const uses = (face: Picture): number => this.party.view.entrants.filter(({ picture }) => picture === face).length;
    const rarest = PICTURES.filter((face) => PICTURES.every((other) => uses(face) <= uses(other)));
    const picture = rarest[Math.floor(Math.random() * rarest.length)] as Picture;
    return { name: currentProfile().name ? "" : ownName(), picture };
  }

  private freeProfiles(): Profile[] {
    const entered = this.party.members.map(({ feed }) => feed.token);
    return allProfiles().filter(({ name, token }) => name && !tokensOf(token)?.some((each) => entered.includes(each)));
  }

  private type(draft: Draft): void {
    [this.draft, this.typing] = [draft, true];
    this.draw();
    this.body.querySelector("input")?.focus();
  }

  private form(): HTMLElement {
    const edit = (change: Partial<Draft>): void => {
      Object.assign(this.draft, change);
      this.kept?.keep(this.draft);
    };
    const onsubmit = (event: SubmitEvent): void => {
      event.preventDefault();
      void this.join();
    };
    const back = (): void => {
      this.typing = false;
      this.kept?.keep(undefined);
      this.draw();
    };
    return html(
      "form",
      { onsubmit },
      nameInput("entrant-name", t("lobby.name"), this.draft.name, (name) => edit({ name })),
      faceChoice(this.draft.picture, (picture) => edit({ picture })),
      html(
        "div",
        { class: "buttons" },
        this.freeProfiles().length > 0 && button({ action: "back", label: t("common.cancel") }, back),
        html(
          "button",
          { class: "button primary", type: "submit", "data-action": "enter" },
          icon("check"),
          t("front.join"),
        ),
      ),
    );
  }

  private enterAs({ token, name, picture = this.draft.picture }: Profile): void {
    this.draft = { token, name, picture };
    void this.join();
  }

  /** Without a name, a child goes by their picture's, with a number if that is taken. */
  private get appearance(): Appearance {
    const { picture } = this.draft;
    let name = this.draft.name.trim() || t(`picture.${picture}`);
    for (let number = 2; !this.draft.name.trim() && this.namesake(name); number++)
      name = `${t(`picture.${picture}`)} ${number}`;
    return { name, picture };
  }

  private namesake(name: string): Entrant | undefined {
    const alike = this.party.view.entrants.filter((entrant) => fold(entrant.name) === fold(name));
    return alike.find((entrant) => entrant.name === name) ?? alike[0];
  }

  private async join(): Promise<void> {
    const { appearance } = this;
    const refusal = await this.send({ action: "join", ...appearance }, appearance);
    const namesake = this.namesake(appearance.name);
    if (refusedWith(refusal, "name-taken")) {
      this.type(this.draft);
      if (namesake && this.claimable().includes(namesake)) this.askIfSame(namesake);
    } else if (refusedWith(refusal, "no-place") && this.places().length > 0) {
      this.pick(t("entry.takePlace"), this.places(), ({ id }) =>
        this.send({ action: "claim", entrant: id, ...appearance }, appearance),
      );
    }
  }

  /** Returns the refusal, if there is one. */
  private async send(action: Action, appearance: Appearance): Promise<unknown> {
    if (this.sending) return undefined;
    this.sending = true;
    fill(this.fault);
    // The profile is stored first, so that a reload cannot lose the token of an entrant.
    const token = this.profileFor(appearance);
    try {
      const feed = await this.party.feedOf(token);
      await feed.act({ ...action, with: this.party.members.find(({ entrant }) => !entrant.exit)?.entrant.id });
      setCurrent(token);
      this.kept?.keep(undefined);
      [this.draft, this.typing] = [this.blank(), false];
      this.entered++;
      this.done();
      return undefined;
    } catch (error) {
      fill(this.fault, wordsFor(error));
      readAloud(wordsFor(error));
      return error;
    } finally {
      this.sending = false;
      this.draw();
    }
  }

  private profileFor(appearance: Appearance): string {
    const { draft } = this;
    if (!draft.token || !tokensOf(draft.token)) {
      const same = this.freeProfiles().find(({ name }) => name === appearance.name);
      [draft.token, draft.made, this.typing] = [same?.token ?? createProfile(appearance), !same, true];
    } else if (draft.made) setAppearance(draft.token, appearance);
    return draft.token;
  }

  /** Those who could be here after all, from a device that has gone flat or from cardboard. */
  private claimable(): Entrant[] {
    const here = this.party.members.map(({ entrant }) => entrant.id);
    return this.party.view.entrants.filter(
      ({ id, kind, exit }) => (kind === "person" || kind === "cardboard") && exit !== "removed" && !here.includes(id),
    );
  }

  /** Where the format takes nobody more, a late arrival can ask for one of these. */
  private places(): Entrant[] {
    const { entrants, locked } = this.party.view;
    return locked ? [] : entrants.filter(({ kind, exit }) => kind === "bot" || exit);
  }

  private claim({ id, name, picture }: Entrant): Promise<unknown> {
    return this.send({ action: "claim", entrant: id }, { name, picture: isPicture(picture) ? picture : undefined });
  }

  private askIfSame(entrant: Entrant): void {
    const question = t("entry.same.question", { name: isolate(entrant.name) });
    const yes = (): void => {
      dialog.close();
      void this.claim(entrant);
    };
    const dialog = openDialog(
      question,
      html("div", { class: "meeting" }, entrantFace(this.party.view, entrant)),
      html(
        "div",
        { class: "menu-list" },
        button({ action: "same", label: t("entry.same.yes"), icon: "check" }, yes),
        button({ action: "other", label: t("entry.same.no"), icon: "pencil" }, () => dialog.close()),
      ),
    );
    readAloud(question);
  }

  private askWhoTheyWere(): void {
    this.pick(t("entry.whoAreYou"), this.claimable(), (entrant) => this.claim(entrant));
  }

  private pick(question: string, entrants: Entrant[], choose: (entrant: Entrant) => unknown): void {
    const { view } = this.party;
    const choice = (entrant: Entrant): HTMLElement => {
      const onclick = (): void => {
        dialog.close();
        choose(entrant);
      };
      return tile(entrantFace(view, entrant), entrantName(view, entrant), { "data-entrant": entrant.id, onclick });
    };
    const dialog = openDialog(
      question,
      html("p", {}, t("entry.claim.detail")),
      html("div", { class: "faces people" }, ...entrants.map(choice)),
    );
    readAloud(question);
  }
}
