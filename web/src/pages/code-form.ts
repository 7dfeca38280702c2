import { wordsFor } from "../api/client";
import { findByCode } from "../api/matches";
import { html } from "../core/dom";
import { navigate } from "../core/navigation";
import { t } from "../core/text";
import { toast } from "../core/toasts";

export function codeForm(): HTMLElement {
  const code = html("input", {
    type: "text",
    name: "code",
    inputmode: "numeric",
    autocomplete: "off",
    required: true,
    placeholder: "0000 0000",
  });
  const join = (event: SubmitEvent): void => {
    event.preventDefault();
    findByCode(code.value).then(
      (match) => navigate(`/m/${match.id}`),
      (error) => toast(wordsFor(error)),
    );
  };
  return html(
    "form",
    { class: "card code-form", onsubmit: join },
    html("label", {}, html("span", {}, t("front.code")), code),
    html("button", { class: "button plain", type: "submit", "data-action": "find" }, t("front.join")),
  );
}
