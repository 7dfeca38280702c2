import { sentence, sentences } from "../access/words";
import { button } from "../core/buttons";
import { confirmFirst } from "../core/dialogs";
import { type Child, html } from "../core/dom";
import { type IconName, icon } from "../core/icons";
import { isolate, listOf, t } from "../core/text";
import { sideBadge, sideName } from "./parts/names";
import { attempt, type Member } from "./party";
import { type Situation, type State, situationOf } from "./situation";
import { goToMatch } from "./usher";
import type { Claim, View } from "./wire.gen";

/** A child who cannot read goes by these. */
const PICTURES: Record<State, IconName> = {
  entered: "check",
  late: "clock",
  playing: "play",
  cardboard: "die",
  paused: "pause",
  bye: "smile",
  won: "star",
  drew: "equal",
  lost: "clock",
  placed: "clock",
  "knocked-out": "flag",
  left: "close",
  absent: "close",
  removed: "close",
  over: "trophy",
};

function headline(view: View, { state, table, place = 0, standing }: Situation): string {
  if (state !== "over") return t(`entry.state.${state}`, { place, table: table?.number ?? 0 });
  if (!standing) return t("entry.stage.over");
  return standing.rank === 1 ? t("entry.champion") : t("entry.place", placeOf(view, standing.rank));
}

const placeOf = ({ standings }: View, place: number): { place: number; all: number } => ({
  place,
  all: standings.length,
});

function whatNext({ request, round, plan }: View, { state }: Situation): string | undefined {
  const waits: State[] = ["entered", "late", "bye", "won", "drew", "lost", "placed"];
  if (!waits.includes(state)) return undefined;
  if (round > 0 && round >= plan.rounds) return t("entry.lastResults");
  return t(request.pace === "days" ? "entry.willBeListed" : "entry.willBeCalled");
}

function opponentsOf({ entrant }: Member, { table }: Situation): number[][] {
  return table?.sides.map(({ entrants }) => entrants).filter((side) => !side.includes(entrant.id)) ?? [];
}

/** What is announced when it changes. */
export function memberNews(view: View, member: Member): string {
  const situation = situationOf(view, member.entrant);
  const names = listOf(opponentsOf(member, situation).map((side) => sideName(view, side)));
  return sentences(
    sentence(isolate(member.entrant.name)),
    sentence(headline(view, situation)),
    names && sentence(t("entry.against", { names })),
  );
}

export function memberCard(view: View, member: Member): HTMLElement {
  const { entrant, feed } = member;
  const situation = situationOf(view, entrant);
  const { state, standing } = situation;
  const opponents = opponentsOf(member, situation);
  const side = view.entrants.filter((other) => other.side === entrant.side).map(({ id }) => id);
  const partners = side.filter((id) => id !== entrant.id);
  const match = feed.view.you.matches.find((sitting) => sitting.entrant === entrant.id)?.match;
  const ranked = standing && state !== "over" && view.plan.format !== "knockout" && standing.played + standing.byes > 0;
  const next = whatNext(view, situation);
  return html(
    "section",
    { class: "card member", "data-state": state, "data-match": match },
    html(
      "div",
      { class: "meeting" },
      sideBadge(view, side),
      opponents.length > 0 && html("span", { class: "versus" }, t("entry.versus")),
      ...opponents.map((other) => sideBadge(view, other)),
    ),
    html("h2", {}, icon(PICTURES[state]), headline(view, situation)),
    partners.length > 0 &&
      state === "entered" &&
      html("p", {}, t("desk.partner.is", { names: sideName(view, partners) })),
    next && html("p", { class: "hint" }, next),
    ranked &&
      html(
        "p",
        {},
        t("entry.place", placeOf(view, standing.rank)),
        " · ",
        t("entry.points", { points: standing.points }),
      ),
    match &&
      button({ action: `play-${entrant.id}`, label: t("entry.play"), icon: "play", look: "primary" }, () =>
        goToMatch(member, match),
      ),
    comingOrGoing(view, member, state),
  );
}

function comingOrGoing(view: View, { entrant: { id, name, exit }, feed }: Member, state: State): Child {
  const { may } = feed.view.you;
  if (exit) {
    const spec = { action: `return-${id}`, label: t("entry.return"), icon: "again", look: "primary" } as const;
    return (
      exit !== "removed" &&
      may.includes("return") &&
      button(spec, () => attempt(feed, { action: "return", entrant: id }))
    );
  }
  const leave = async (): Promise<unknown> => {
    const detail = t(view.status === "joining" ? "entry.leave.early" : "entry.leave.detail");
    const sure = await confirmFirst(t("entry.leave.question", { name: isolate(name) }), detail, {
      label: t("entry.leave"),
    });
    return sure && attempt(feed, { action: "leave", entrant: id });
  };
  const spec = { action: `leave-${id}`, label: t("entry.leave"), look: "quiet" } as const;
  return may.includes("leave") && state !== "knocked-out" && button(spec, leave);
}

export function claimCard(view: View, { id, entrant }: Claim): HTMLElement {
  return html(
    "section",
    { class: "card member", "data-state": "claiming" },
    html("div", { class: "meeting" }, sideBadge(view, [entrant])),
    html("h2", {}, icon("clock"), t("entry.claim.waiting")),
    html("p", {}, t("entry.claim.number", { number: id })),
  );
}
