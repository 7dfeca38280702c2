// The organiser's list of entrants, and what can be done with each.

import { button } from "../../core/buttons";
import { nameInput, question } from "../../core/choices";
import { confirmFirst } from "../../core/dialogs";
import { type Child, html } from "../../core/dom";
import { isolate, t } from "../../core/text";
import { botChoices, levelName, levelOf, outsideBotIn, outsideBotName, USUAL_LEVEL } from "../../games/names";
import { connectedBots } from "../../pages/outside-bots";
import { faceChoice } from "../face-choice";
import type { TournamentFeed } from "../feed";
import { entrantName, sideBadge, sideName } from "../parts/names";
import { attempt } from "../party";
import type { Action, Entrant, View } from "../wire.gen";
import { openForm } from "./form";

function notesOn(view: View, entrant: Entrant): string {
  const others = (share: (other: Entrant) => boolean): string =>
    sideName(
      view,
      view.entrants.filter((other) => other !== entrant && share(other)).map(({ id }) => id),
    );
  const partner = others(({ side }) => side === entrant.side);
  const neighbours = entrant.device && others(({ device }) => device === entrant.device);
  return [
    entrant.exit && t(`desk.exit.${entrant.exit}`),
    entrant.kind === "cardboard" && t("tables.cardboard"),
    entrant.kind === "bot" && levelName(entrant.level ?? 0),
    entrant.filler && t("desk.filler"),
    partner && t("desk.partner.is", { names: partner }),
    neighbours && t("desk.sharesDevice", { names: neighbours }),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function entrantList(feed: TournamentFeed): HTMLElement {
  const { view } = feed;
  const row = (entrant: Entrant): HTMLElement => {
    const label = t("profile.edit", { name: isolate(entrantName(view, entrant)) });
    return html(
      "li",
      { "data-exit": entrant.exit },
      html("span", { class: "who" }, sideBadge(view, [entrant.id]), html("small", {}, notesOn(view, entrant))),
      button({ action: `entrant-${entrant.id}`, label, icon: "pencil", look: "round" }, () => edit(feed, entrant)),
    );
  };
  if (view.entrants.length === 0) return html("p", { class: "hint" }, t("desk.nobody"));
  return html("ul", { class: "entrant-list" }, ...view.entrants.map(row));
}

function appearanceFields(action: Action, pictured: boolean): Child[] {
  return [
    nameInput("entrant-name", t("standings.name"), action.name ?? "", (name) => Object.assign(action, { name })),
    pictured && faceChoice(action.picture, (picture) => Object.assign(action, { picture })),
  ];
}

function edit(feed: TournamentFeed, entrant: Entrant): void {
  const { view } = feed;
  const { id, kind, exit, picture } = entrant;
  const name = entrantName(view, entrant);
  const action: Action = { action: "rename", entrant: id, name, picture };
  const dialog = openForm(feed, {
    title: name,
    fields: appearanceFields(action, kind === "person" || kind === "cardboard"),
    label: t("desk.save"),
    read: () => action,
  });
  const then = (next: () => unknown) => (): unknown => {
    dialog.close();
    return next();
  };
  const remove = async (): Promise<unknown> => {
    const detail = t(feed.view.status === "joining" ? "desk.remove.early" : "desk.remove.detail");
    const sure = await confirmFirst(t("desk.remove.question", { name: isolate(name) }), detail, {
      label: t("front.remove"),
    });
    return sure && attempt(feed, { action: "remove", entrant: id });
  };
  const may = (verb: Action["action"]): boolean => view.you.may.includes(verb);
  dialog.append(
    html(
      "div",
      { class: "menu-list" },
      may("team") &&
        !entrant.filler &&
        button(
          { action: "partner", label: t("desk.partner"), icon: "people" },
          then(() => choosePartner(feed, entrant)),
        ),
      may("return") &&
        exit &&
        button(
          { action: "return", label: t("desk.return"), icon: "again" },
          then(() => attempt(feed, { action: "return", entrant: id })),
        ),
      may("remove") &&
        exit !== "removed" &&
        button({ action: "remove", label: t("front.remove"), icon: "bin" }, then(remove)),
    ),
  );
}

function choosePartner(feed: TournamentFeed, { id, side }: Entrant): void {
  const { view } = feed;
  const others = view.entrants.filter((other) => other.side !== side && !other.filler);
  const action: Action = { action: "team", entrant: id, with: others[0]?.id };
  const choice = question({
    name: "partner",
    label: t("desk.partner"),
    hint: t("desk.partner.detail"),
    choices: others.map((other) => ({ value: String(other.id), label: entrantName(view, other) })),
    chosen: String(action.with),
    choose: (other) => Object.assign(action, { with: Number(other) }),
  });
  openForm(feed, { title: sideName(view, [id]), fields: [choice], label: t("desk.save"), read: () => action });
}

export function addName(feed: TournamentFeed): void {
  const action: Action = { action: "add" };
  const fields = [html("p", {}, t("desk.addName.detail")), ...appearanceFields(action, true)];
  openForm(feed, { title: t("desk.addName"), fields, label: t("desk.add"), read: () => action })
    .querySelector("input")
    ?.focus();
}

export async function addBot(feed: TournamentFeed): Promise<void> {
  const { game } = feed.view.request;
  const outside = ((await connectedBots()) ?? []).filter(({ ratings }) => ratings[game]);
  const chosen = { bot: `bot:${USUAL_LEVEL}`, role: "entrant" };
  const role = question({
    name: "role",
    label: t("desk.bot.role"),
    choices: [
      { value: "entrant", label: t("desk.bot.competes") },
      { value: "filler", label: t("desk.filler") },
    ],
    chosen: chosen.role,
    choose: (role) => Object.assign(chosen, { role }),
  });
  const bot = question({
    name: "bot",
    label: t("desk.bot"),
    choices: [
      ...botChoices(game),
      ...outside.map(({ name }) => ({ value: `bot:${name}`, label: outsideBotName(name) })),
    ],
    chosen: chosen.bot,
    choose: (bot) => {
      chosen.bot = bot;
      role.hidden = !levelOf(bot); // An outside bot always competes.
    },
  });
  const read = (): Action => {
    const level = levelOf(chosen.bot);
    return level
      ? { action: "add", level, filler: chosen.role === "filler" }
      : { action: "add", bot: outsideBotIn(chosen.bot) };
  };
  openForm(feed, { title: t("lobby.addBot"), fields: [bot, role], label: t("desk.add"), read });
}
