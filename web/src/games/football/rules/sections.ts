import { lookUp, t } from "../../../core/text";
import type { Rule, RulesSection } from "../../contract";
import { diagrams } from "./diagrams";
import { illustrate } from "./illustrate";

const SECTIONS = [
  { name: "lineUp", numbers: [1, 2, 3, 4] },
  { name: "run", numbers: [5, 6, 7, 8] },
  { name: "kick", numbers: [9, 10, 11, 12, 13, 14] },
  { name: "match", numbers: [15, 16, 17] },
] as const;

type RuleNumber = (typeof SECTIONS)[number]["numbers"][number];

export function rules(): RulesSection[] {
  return SECTIONS.map(({ name, numbers }) => ({ title: t(`football.rules.${name}`), rules: numbers.map(rule) }));
}

function rule(number: RuleNumber): Rule {
  const diagram = diagrams[number];
  return {
    number,
    title: t(`football.rule.${number}.title`),
    printed: lookUp(`football.rule.${number}.printed`),
    ruling: lookUp(`football.rule.${number}.ruling`),
    diagram: diagram && { picture: illustrate(diagram), caption: lookUp(`football.rule.${number}.caption`) ?? "" },
  };
}
