import { lookUp, t } from "../../core/text";
import type { Rule, RulesSection } from "../contract";
import { examples } from "./examples";
import { diagram } from "./pictures";

function rule(number: keyof typeof examples): Rule {
  return {
    number,
    title: t(`aeroplane.rule.${number}.title`),
    printed: lookUp(`aeroplane.rule.${number}.printed`),
    ruling: lookUp(`aeroplane.rule.${number}.ruling`),
    diagram: { picture: diagram(examples[number]), caption: t(`aeroplane.rule.${number}.caption`) },
  };
}

export function rules(): RulesSection[] {
  return [
    { title: t("aeroplane.rules.turn"), rules: ([1, 2, 3, 4, 5, 6, 7] as const).map(rule) },
    { title: t("aeroplane.rules.squadrons"), rules: ([8, 9, 10, 11] as const).map(rule) },
    { title: t("aeroplane.rules.end"), rules: ([12, 13, 14] as const).map(rule) },
  ];
}
