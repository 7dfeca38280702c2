import type { Feed } from "../api/feed";
import type { Action, Preview } from "../api/types";
import type { Offer } from "../games/contract";

/** Makes the offer of the seat in turn. Its first action ends it, through `ending`, and goes to `act`. */
export function makeOffer(
  feed: Feed,
  autoplay: boolean,
  ending: AbortController,
  act: (action: Action) => void,
): Offer {
  const { turn = "", needs = "move", seq } = feed.match;
  const { signal } = ending;

  // An answer about a later position is dropped: the event that explains it will end this offer.
  const ask = async <Reply extends { seq: number }>(route: string): Promise<Reply> => {
    const reply = await feed.ask<Reply>(route, signal).catch(() => undefined);
    if (reply && reply.seq !== seq) await feed.reach(reply.seq);
    return reply && !signal.aborted ? reply : new Promise(() => {});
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
    roll: () => once({ action: "roll" }),
    play: (move) => once({ action: "move", move }),
  };
}
