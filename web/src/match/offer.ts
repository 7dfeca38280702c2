import { say } from "../access/voice";
import { wordsFor } from "../api/client";
import type { Feed } from "../api/feed";
import type { Action, Preview } from "../api/types";
import { sleep } from "../core/motion";
import { t } from "../core/text";
import { toast } from "../core/toasts";
import type { Offer } from "../games/contract";

const RETRY_MS = 2000;

/** Makes the offer of the seat in turn. Its first action ends it, through `ending`, and goes to `act`. */
export function makeOffer(
  feed: Feed,
  autoplay: boolean,
  ending: AbortController,
  act: (action: Action) => void,
): Offer {
  const { turn = "", needs = "move" } = feed.match;
  const { signal } = ending;

  // An answer about a later position is dropped: the event that explains it will end this offer.
  const ask = async <Reply extends { seq: number }>(route: string): Promise<Reply> => {
    while (!signal.aborted) {
      try {
        const reply = await feed.ask<Reply>(route, signal);
        await feed.reach(reply.seq);
        if (!signal.aborted) return reply;
      } catch (error) {
        await sleep(RETRY_MS);
        if (!signal.aborted) toast(wordsFor(error));
      }
    }
    return new Promise(() => {});
  };
  const once = (action: Action): void => {
    if (signal.aborted) return;
    ending.abort();
    act(action);
  };

  return {
    seat: turn,
    needs,
    signal,
    autoplay,
    choices: async <Choices>(begun = ""): Promise<Choices> =>
      (await ask<{ seq: number; choices: Choices }>(`/choices?begun=${encodeURIComponent(begun)}`)).choices,
    preview: (move) => ask<Preview & { seq: number }>(`/preview?move=${encodeURIComponent(move)}`),
    roll: () => (feed.match.real_dice ? say(t("table.die.pad")) : once({ action: "roll" })),
    play: (move) => once({ action: "move", move }),
  };
}
