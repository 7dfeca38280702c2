import { remember } from "./storage";
import { t } from "./text";
import { toast } from "./toasts";

/** As `remember`, for a person's own work, whose loss must be told. */
export function keep(key: string, value: unknown): void {
  if (!remember(key, value)) toast(t("device.notKept"));
}
