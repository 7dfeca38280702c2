import { say } from "../access/voice";
import { wordsFor } from "../api/client";
import type { Feed } from "../api/feed";
import type { Action } from "../api/types";
import { sleep } from "../core/sleep";
import { t } from "../core/text";
import { toast } from "../core/toasts";
import type { Offer } from "../games/contract";
import { aidsOf } from "./aids";

const RETRY_MS = 2000;

export interface LiveOffer extends Offer {
  /** Whether the move cannot go on until a lost connection brings its choices. */
  stalled(): boolean;
}

/** Makes the offer of the seat in turn. Its first action ends it, through `ending`, and goes to `act`. */
export function makeOffer(
  feed: Feed,
  autoplay: boolean,
  ending: AbortController,
  act: (action: Action) => void,
): LiveOffer {
  const { turn = "", needs = "move" } = feed.match;
  const { signal } = ending;

  // An answer about a later position is dropped: the event that explains it will end this offer.
  const ask = async <Reply>(question: () => Promise<Reply>): Promise<Reply> => {
    while (!signal.aborted) {
      try {
        const reply = await question();
        if (!signal.aborted) return reply;
      } catch (error) {
        await sleep(RETRY_MS);
        if (!signal.aborted) toast(wordsFor(error));
      }
    }
    return new Promise(() => {});
  };
  // The board and the narrator need the same choices, which are asked for once.
  const asked = new Map<string, Promise<unknown>>();
  let awaited = 0;
  const choices = async <Choices>(begun = ""): Promise<Choices> => {
    if (!asked.has(begun))
      asked.set(
        begun,
        ask(() => feed.choices(begun, signal)),
      );
    awaited++;
    const answer = (await asked.get(begun)) as Choices;
    awaited--;
    return signal.aborted ? new Promise(() => {}) : answer;
  };
  const offline = (): boolean => feed.link === "down";
  const once = (action: Action): void => {
    if (signal.aborted) return;
    ending.abort();
    act(action);
  };

  return {
    seat: turn,
    needs,
    aids: aidsOf(feed.match, turn),
    signal,
    autoplay,
    choices,
    preview: (move) => ask(() => feed.preview(move, signal)),
    offline,
    // A die can be rolled without its choices.
    stalled: () => offline() && awaited > 0 && needs !== "roll" && !signal.aborted,
    roll: () => (feed.match.real_dice ? say(t("table.die.pad")) : once({ action: "roll" })),
    play: (move) => once({ action: "move", move }),
  };
}
