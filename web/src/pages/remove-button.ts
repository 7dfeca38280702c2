import { planRemoval } from "../api/removal";
import type { Match } from "../api/types";
import { button } from "../core/buttons";
import { t } from "../core/text";
import { withConsent } from "./consent";

export function removeButton({ id }: Pick<Match, "id">, then: () => unknown): HTMLElement {
  const yes = { label: t("front.remove"), icon: "bin" } as const;
  return button({ ...yes, action: "remove", look: "round" }, async () => {
    if (
      await withConsent(
        () => t("front.remove.question"),
        yes,
        () => planRemoval(id),
      )
    )
      await then();
  });
}
