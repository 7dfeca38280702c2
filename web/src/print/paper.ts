import "./paper.css";
import { question } from "../core/choices";
import { recall, remember } from "../core/storage";
import { t } from "../core/text";
import type { Paper } from "./kit";

/** The regions whose printers hold Letter. */
const LETTER_REGION = /-(US|CA|MX|PH|CL|CO|VE)$/;

export const usualPaper = (): Paper => recall<Paper>("paper", LETTER_REGION.test(navigator.language) ? "letter" : "a4");

export function paperQuestion(chosen: Paper, onChange: (paper: Paper) => void): HTMLElement {
  return question<Paper>({
    name: "paper",
    label: t("print.paper"),
    choices: (["a4", "letter"] as const).map((value) => ({ value, label: t(`print.paper.${value}`) })),
    chosen,
    choose: (paper) => {
      remember("paper", paper);
      onChange(paper);
    },
  });
}
