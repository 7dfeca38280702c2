import { wordsFor } from "../api/client";
import { loadRecord } from "../api/matches";
import type { Match } from "../api/types";
import { button } from "../core/buttons";
import { saveFile } from "../core/files";
import { t } from "../core/text";
import { toast } from "../core/toasts";

export function recordButton({ id, game }: Pick<Match, "id" | "game">, look?: "round"): HTMLElement {
  return button({ action: "record", label: t("match.record"), icon: "download", look }, () =>
    loadRecord(id).then(
      (text) => saveFile(`${game}-${id}.txt`, text),
      (error) => toast(wordsFor(error)),
    ),
  );
}
