import { hasVoice, readAloud, stopReading } from "../access/aloud";
import { wordsFor } from "../api/client";
import { tokens } from "../api/keys";
import { button } from "../core/buttons";
import { question } from "../core/choices";
import { confirmFirst, openDialog } from "../core/dialogs";
import { type Preferences, prefer, preferences } from "../core/preferences";
import { t } from "../core/text";
import { toast } from "../core/toasts";
import { switchTo } from "../people/profiles";
import { setAdopted } from "../people/roster";
import { noticesQuestion } from "../push/controls";
import { languageQuestion } from "./language";
import { importExtras } from "./load-extras";

const speeds: Preferences["speed"][] = ["slow", "normal", "fast", "instant"];
const themes: Preferences["theme"][] = ["auto", "light", "dark"];

export function openSettings(): HTMLDialogElement {
  return openDialog(
    t("settings.title"),
    languageQuestion(),
    question({
      name: "speed",
      label: t("settings.speed"),
      choices: speeds.map((value) => ({ value, label: t(`settings.speed.${value}`) })),
      chosen: preferences.speed,
      choose: (speed) => prefer({ speed }),
    }),
    question({
      name: "theme",
      label: t("settings.theme"),
      choices: themes.map((value) => ({ value, label: t(`settings.theme.${value}`) })),
      chosen: preferences.theme,
      choose: (theme) => prefer({ theme }),
    }),
    question({
      name: "aloud",
      label: t("aloud.title"),
      hint: t(hasVoice() ? "aloud.hint" : "aloud.noVoice"),
      choices: (["off", "on"] as const).map((value) => ({ value, label: t(`aloud.${value}`) })),
      chosen: preferences.aloud ? "on" : "off",
      choose: (value) => {
        prefer({ aloud: value === "on" });
        readAloud(t("aloud.title"));
      },
    }),
    noticesQuestion(),
    tokens().length > 1 && button({ action: "join-keys", label: t("link.yes"), icon: "link" }, joinKeys),
    tokens().length > 1 && button({ action: "forget-keys", label: t("share.forget"), icon: "phone" }, forgetKeys),
  );
}

async function forgetKeys(): Promise<void> {
  if (!(await confirmFirst(t("share.forget"), t("share.forget.detail"), { label: t("front.remove") }))) return;
  const [own] = tokens();
  setAdopted(own, []);
  switchTo(own);
}

function joinKeys(): Promise<void> {
  return importExtras().then(
    ({ offerToJoinAdopted }) => offerToJoinAdopted(),
    (error) => toast(wordsFor(error)),
  );
}

export function soundButton(look?: "round"): HTMLButtonElement {
  const on = preferences.sound;
  const label = on ? t("settings.mute") : t("settings.unmute");
  const element = button({ action: "sound", label, icon: on ? "sound" : "mute", look }, () => {
    prefer({ sound: !on });
    stopReading();
    const next = soundButton(look);
    element.replaceWith(next);
    next.focus();
  });
  return element;
}
