// The changes of seat that touch somebody else, and so ask first.

import { confirmFirst } from "../core/dialogs";
import { t } from "../core/text";
import { playerName } from "../games/names";
import type { Context } from "./context";

export async function unseat({ feed, act }: Context, seat: string): Promise<void> {
  const question = t("match.unseat.question", { name: playerName(feed.match, seat) });
  const isBot = feed.match.players[seat]?.kind === "bot";
  if (isBot || (await confirmFirst(question, t("match.unseat.detail"), { label: t("lobby.unseat") }))) {
    await act({ action: "unseat", seat });
  }
}

export async function handOver({ feed, act }: Context, seat: string): Promise<void> {
  const question = t("match.handOver.question", { name: playerName(feed.match, seat) });
  const yes = { label: t("match.handOver"), icon: "bot", look: "primary" } as const;
  if (await confirmFirst(question, t("match.handOver.detail"), yes)) await act({ action: "handover", seat });
}
