import type { Match } from "../api/types";
import { dayOf, t } from "../core/text";

/** Says when a match in which nobody has moved will be deleted. */
export function expiryText({ expires }: Pick<Match, "expires">): string | undefined {
  return expires && t("match.expires", { date: dayOf(expires) });
}
