import { wordsFor } from "../api/client";
import { forgetMatch } from "../api/matches";
import type { Match } from "../api/types";
import { button } from "../core/buttons";
import { confirmFirst } from "../core/dialogs";
import { t } from "../core/text";
import { toast } from "../core/toasts";

export function removeButton(match: Match, then: () => Promise<void>): HTMLElement {
  return button({ action: "remove", label: t("front.remove"), icon: "bin", look: "round" }, async () => {
    const detail = match.online ? t("front.remove.shared") : t("front.remove.alone");
    if (!(await confirmFirst(t("front.remove.question"), detail, { label: t("front.remove"), icon: "bin" }))) return;
    await forgetMatch(match.id)
      .then(then)
      .catch((error) => toast(wordsFor(error)));
  });
}
