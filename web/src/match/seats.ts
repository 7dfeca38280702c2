// Giving up a seat or the match, or taking somebody else's seat from them. Each asks first.

import type { Plan } from "../api/removal";
import type { Action } from "../api/types";
import type { ButtonSpec } from "../core/buttons";
import { confirmFirst } from "../core/dialogs";
import { t } from "../core/text";
import { playerName } from "../games/names";
import { withConsent } from "../pages/consent";
import type { Context } from "./context";

export function actWithConsent(
  { feed }: Context,
  action: Action,
  question: () => string,
  yes: Omit<ButtonSpec, "action">,
): Promise<boolean> {
  return withConsent(question, yes, async (): Promise<Plan> => {
    const expect = await feed.foresee(action);
    return { effect: expect.effect, carryOut: () => feed.act({ ...action, expect }) };
  });
}

export function unseat(context: Context, seat: string): Promise<boolean> {
  const { feed, act } = context;
  // A bot or a kept seat is not asked about, and a guest who has just taken its place must not go instead.
  if (feed.match.players[seat]?.kind !== "person") return act({ action: "unseat", seat, expect: { effect: "vacate" } });
  const question = (): string => t("match.unseat.question", { name: playerName(feed.match, seat) });
  return actWithConsent(context, { action: "unseat", seat }, question, { label: t("lobby.unseat") });
}

export async function handOver({ feed, act }: Context, seat: string): Promise<void> {
  const question = t("match.handOver.question", { name: playerName(feed.match, seat) });
  const yes = { label: t("match.handOver"), icon: "bot", look: "primary" } as const;
  if (await confirmFirst(question, t("match.handOver.detail"), yes)) await act({ action: "handover", seat });
}
