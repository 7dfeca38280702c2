import { refusal, sentences, wordsOf } from "../../../access/words";
import type { Spot } from "../../../api/types";
import { type MessageKey, t } from "../../../core/text";
import type { Offer } from "../../contract";
import type { Reading } from "../../speech";
import { pitchOf } from "../built-in";
import { confirmOwnGoal } from "../play/refusals";
import { parsePosition, parseTeam, pawnOn } from "../position";
import { detailOf, endOf, type Kick, type LineUpChoices, startOf, type TurnChoices } from "../wire";
import { fieldList, tellTeam } from "./moves";

const FIELD = /[a-z]\d+/g;
const TEAM = 5;
const MOST_BOUNCES = 2;

function listed(key: MessageKey, fields: string[]): string | false {
  return fields.length > 0 && t(key, { fields: fieldList(fields) });
}

function reachers({ runs }: TurnChoices, spot: Spot): string | false {
  const { ball } = parsePosition(spot.position);
  return listed(
    "access.football.fetch",
    runs.filter(({ route }) => endOf(route) === ball).map(({ route }) => startOf(route)),
  );
}

export async function prompt(offer: Offer, spot: Spot): Promise<string> {
  if (offer.needs === "lineup") {
    const { suggested } = await offer.choices<LineUpChoices>();
    const ready = t("football.action.ready");
    return sentences(tellTeam(parseTeam(suggested, "home")), t("access.football.lineUp", { ready }));
  }
  const choices = await offer.choices<TurnChoices>();
  return choices.must_kick ? t("football.prompt.mustKick") : sentences(reachers(choices, spot));
}

export async function choices(offer: Offer, spot: Spot, begun: string): Promise<string> {
  if (offer.needs === "lineup") {
    const { keeper, outfield } = await offer.choices<LineUpChoices>();
    return t("access.football.places", { keeper: fieldList(keeper), others: fieldList(outfield) });
  }
  const all = await offer.choices<TurnChoices>();
  const [from, to] = begun.match(FIELD) ?? [];
  const runs = all.runs.filter(({ route }) => startOf(route) === from);
  const run = runs.find(({ route }) => endOf(route) === to);
  if (run) return tellKicks((await offer.choices<TurnChoices>(run.move)).kicks, spot) || t("access.football.noKick");
  const targets = runs.map(({ route }) => endOf(route));
  const runners = all.runs.map(({ route }) => startOf(route));
  return (
    listed("access.football.runs", targets) ||
    sentences(listed("access.football.runners", runners), reachers(all, spot), tellKicks(all.kicks, spot)) ||
    t("football.prompt.stuck")
  );
}

function tellKicks(kicks: Kick[], spot: Spot): string {
  const position = parsePosition(spot.position);
  const kindOf = ({ goal, route }: Kick): string =>
    goal ? "shots" : pawnOn(position, endOf(route))?.side === spot.turn ? "passes" : "kicks";
  const ends = (kind: string): string[] =>
    kicks.filter((kick) => kindOf(kick) === kind).map(({ route }) => endOf(route));
  return sentences(
    ...(["shots", "passes", "kicks"] as const).map((kind) => listed(`access.football.${kind}`, ends(kind))),
  );
}

export async function read(typed: string, offer: Offer, spot: Spot): Promise<Reading | undefined> {
  if (typed === "pass") return { move: typed };
  const words = (command: string): RegExp => new RegExp(wordsOf(command).join("|"), "g");
  const text = typed.replace(/\s/g, "").replace(words("run"), "").replace(words("kick"), ":");
  const fields = text.match(FIELD);
  if (!fields || /[\p{L}\d]/u.test(text.replace(FIELD, ""))) return undefined;
  const known = pitchOf(spot).fields.map(({ name }) => name);
  if (!fields.every((field) => known.includes(field))) return { answer: t("access.noField") };
  if (offer.needs === "lineup") {
    return fields.length === TEAM ? { move: `=${fields}` } : { answer: await prompt(offer, spot) };
  }

  // Without a colon, one field is a kick and the first two of more are a run.
  const colon = text.indexOf(":");
  const running = colon < 0 ? (fields.length > 1 ? 2 : 0) : (text.slice(0, colon).match(FIELD)?.length ?? 0);
  const [run, kick] = [fields.slice(0, running), fields.slice(running)];
  if ((running !== 0 && running !== 2) || (colon >= 0 && kick.length === 0)) return undefined;
  if (kick.length > MOST_BOUNCES + 1) {
    return { answer: refusal("football", { reason: "too-many-bounces", rule: 11, message: "" }) };
  }
  const move = [run.join("-"), ...kick].join(":");
  const ownGoal = detailOf(await offer.preview(move)).own_goal;
  return ownGoal && !(await confirmOwnGoal(offer.signal)) ? { answer: "" } : { move };
}
