import "./diplomas.css";
import { retryWithNotice } from "../../api/retry-notice";
import { button, linkButton } from "../../core/buttons";
import { question } from "../../core/choices";
import { fill, html } from "../../core/dom";
import { t } from "../../core/text";
import { titledFrame } from "../../pages/frame";
import { paperQuestion, usualPaper } from "../../print/paper";
import { loadTournament } from "../api";
import { diploma, recipientsOf } from "./diploma";

/** Shows the diplomas as they will print, one to a sheet. */
export async function diplomasPage(id: string, signal: AbortSignal): Promise<HTMLElement> {
  const view = await retryWithNotice(() => loadTournament(id, ""), signal);
  const everybody = recipientsOf(view);
  const recipients = { everybody, podium: everybody.filter(({ onPodium }) => onPodium) };
  let [who, paper] = ["everybody" as keyof typeof recipients, usualPaper()];
  const sheets = html("div", { class: "papers" });
  const count = html("p", { role: "status" });

  function draw(): void {
    count.textContent = t("diploma.count", { count: recipients[who].length });
    sheets.dataset.paper = paper;
    fill(sheets, ...recipients[who].map((recipient) => diploma(view, recipient, paper)));
  }

  const choices = html(
    "section",
    { class: "card print-choices" },
    view.status !== "over" && html("p", { class: "fault" }, t("diploma.early")),
    recipients.podium.length > 0 &&
      question({
        name: "who",
        label: t("diploma.for"),
        choices: (["everybody", "podium"] as const).map((value) => ({ value, label: t(`diploma.for.${value}`) })),
        chosen: who,
        choose: (chosen) => {
          who = chosen;
          draw();
        },
      }),
    paperQuestion(paper, (chosen) => {
      paper = chosen;
      draw();
    }),
    count,
    button(
      { action: "print", label: t("print.print"), icon: "printer", look: "primary", disabled: everybody.length === 0 },
      () => print(),
    ),
    linkButton({ action: "back", label: t("wall.back"), icon: "back", look: "quiet" }, `/t/${id}`),
  );
  draw();
  return titledFrame("print", t("diploma.page"), choices, sheets);
}
