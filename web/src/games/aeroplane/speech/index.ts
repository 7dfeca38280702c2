import { sentences, squeeze, wordsOf } from "../../../access/words";
import type { Spot } from "../../../api/types";
import { t } from "../../../core/text";
import type { Offer } from "../../contract";
import type { Reading, Speech } from "../../speech";
import { type Choices, FINISH, lastStepOf, STOP, stepText } from "../model";
import { around, at, overview, pieces, threats } from "./looking";
import { tellChoice, tellMove } from "./moves";

/** The step that is left, and up to three touch-downs. */
const MOST_STEPS = 4;

async function choices(offer: Offer): Promise<string> {
  const { moves, may_stop } = await offer.choices<Choices>();
  if (offer.needs !== "roll") return sentences(...moves.map(tellChoice));
  if (!may_stop) return t("aeroplane.prompt.roll");
  return sentences(
    t("aeroplane.prompt.rollAgain"),
    t("access.aeroplane.mayStop", { stop: t("aeroplane.button.stop") }),
  );
}

/** An only move plays itself, and is told then. */
async function prompt(offer: Offer): Promise<string> {
  const automatic = offer.needs !== "roll" && offer.autoplay && (await offer.choices<Choices>()).moves.length === 1;
  return automatic ? "" : choices(offer);
}

async function read(typed: string, offer: Offer, { roll }: Spot): Promise<Reading | undefined> {
  if (typed === STOP) return { move: STOP };
  const rolling = typed === "" || wordsOf("roll").includes(squeeze(typed));
  if (!rolling && !/^[\db\s:,.\p{Pd}]+$/u.test(typed)) return undefined;
  if (offer.needs === "roll") {
    if (rolling) offer.roll();
    return { answer: rolling ? "" : t("aeroplane.explain.rollFirst") };
  }
  if (rolling) return { answer: sentences(t("aeroplane.explain.moveFirst"), await choices(offer)) };

  const { moves } = await offer.choices<Choices>();
  const steps = (typed.replace(/^\d\s*:/, "").match(/b|\d+/g) ?? []).map((step) => step.replace(/^0+\B/, ""));
  const [from = "", to, further] = steps;
  if (!to) {
    const choice = moves[Number(from) - 1];
    return choice ?? { answer: sentences(t("access.aeroplane.noChoice", { number: from }), await choices(offer)) };
  }
  if (steps.length > MOST_STEPS || steps.slice(1).includes("b")) return undefined;
  if (steps.some((step) => Number(step) > FINISH)) return { answer: t("access.noField") };
  // The touch-downs on the way may be left out.
  const meant = moves.find(({ detail }) => stepText(detail.from) === from && stepText(lastStepOf(detail)) === to);
  return (!further && meant) || { move: `${roll}:${steps.join("-")}` };
}

export const speech: Speech = {
  help: () => t("access.aeroplane.help"),
  move: tellMove,
  pieces,
  at,
  around,
  threats,
  overview,
  prompt,
  choices,
  read,
};
