import { readAloud } from "../access/aloud";
import { sentences } from "../access/words";
import { wordsFor } from "../api/client";
import { refusedWith } from "../api/refused";
import type { Plan } from "../api/removal";
import { currentPage } from "../core/address";
import type { ButtonSpec } from "../core/buttons";
import { confirmFirst } from "../core/dialogs";
import { t } from "../core/text";
import { toast } from "../core/toasts";

let latest = 0;

/**
 * Asks before an action, in the words for what the back end says it will do. If that
 * has changed by the answer, nothing is done and it asks again. Returns whether it acted.
 */
export async function withConsent(
  question: () => string,
  yes: Omit<ButtonSpec, "action">,
  plan: () => Promise<Plan>,
): Promise<boolean> {
  const [call, page] = [++latest, currentPage().path];
  for (let changed = false; ; changed = true) {
    try {
      const { effect, carryOut } = await plan();
      // On a slow link, the player may have tapped again or gone elsewhere.
      if (call !== latest || page !== currentPage().path) return false;
      const detail = sentences(
        changed && t("error.consequence-changed"),
        effect !== "none" && t(`consequence.${effect}`),
      );
      if (!(await confirmFirst(question(), detail, yes))) return false;
      await carryOut();
      return true;
    } catch (error) {
      if (refusedWith(error, "consequence-changed")) continue;
      toast(wordsFor(error));
      readAloud(wordsFor(error));
      return false;
    }
  }
}
