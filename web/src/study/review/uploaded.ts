import { recall, recallInTab, remember, rememberInTab } from "../../core/storage";

/** Names the uploaded record in storage and in its review's address, so that a reload finds it. No match has this id. */
export const UPLOADED = "record";

export function keepUploaded(record: string): void {
  rememberInTab(UPLOADED, record);
  remember(UPLOADED, record);
}

/** Returns this tab's record. A tab that has none takes the device's latest, and keeps it. */
export function uploadedRecord(): string {
  const record = recallInTab(UPLOADED, "") || recall(UPLOADED, "");
  rememberInTab(UPLOADED, record);
  return record;
}
