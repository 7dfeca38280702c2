// The outside bots that are connected, as answers to who plays a seat.

import { request } from "../api/client";
import { server } from "../api/server";
import type { GameName } from "../api/types";
import type { ConnectedBot } from "../api/wire.gen";
import { fill, html } from "../core/dom";
import { t } from "../core/text";
import { outsideBotIn, outsideBotName } from "../games/names";

/** A page's seats, and quick edits of them, share one answer. */
const FRESH_MS = 2000;

let known: ConnectedBot[] | undefined;
let asked: { at: number; answer: Promise<ConnectedBot[] | undefined> } | undefined;

export function connectedBots(): Promise<ConnectedBot[] | undefined> {
  if (!server.outside_bots) return Promise.resolve([]);
  if (!asked || Date.now() - asked.at > FRESH_MS) {
    const answer = request<ConnectedBot[]>("GET", "/api/v1/bots", "").catch(() => known);
    asked = { at: Date.now(), answer: answer.then((bots) => (known = bots)) };
  }
  return asked.answer;
}

function options(game: GameName, chosen: string): HTMLElement[] {
  const option = (name: string, note?: string): HTMLElement =>
    html(
      "option",
      { value: `bot:${name}`, selected: chosen === `bot:${name}` },
      [outsideBotName(name), note].filter(Boolean).join(" · "),
    );
  const offered = (known ?? []).flatMap(({ name, ratings: { [game]: own } }) => (own ? [{ name, ...own }] : []));
  const all = offered.map(({ name, rating }) => option(name, String(Math.round(rating))));
  // A choice from an earlier day stays in sight, so that the list does not name another player than the plan.
  const remembered = outsideBotIn(chosen);
  if (remembered && !offered.some(({ name }) => name === remembered))
    all.push(option(remembered, known && t("player.absent")));
  return all;
}

/** Adds them to a list of players, and brings that up to date without replacing it. */
export function withOutsideBots(select: HTMLElement, game: GameName, chosen: string): HTMLElement {
  const group = html("optgroup", { label: t("outside.group") });
  let shown = "";
  const show = (): void => {
    const all = options(game, chosen);
    const text = all.map(({ textContent }) => textContent).join();
    if (text === shown) return;
    shown = text;
    fill(group, ...all);
    if (all.length > 0) select.append(group);
    else group.remove();
  };
  const update = (): void => void connectedBots().then(show);
  show();
  update();
  select.addEventListener("focus", update);
  return select;
}
