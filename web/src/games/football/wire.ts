// What the server says about football. A field is named as in chess: "f8".

import type { Detail } from "./wire.gen";

export type * from "./wire.gen";

export const SIDES = ["home", "away"] as const;
export type Side = (typeof SIDES)[number];

export type Outcome = NonNullable<Detail["outcome"]>;

export const startOf = (route: string[]): string => route[0] ?? "";
export const endOf = (route: string[]): string => route.at(-1) ?? "";
export const legsOf = <Stop>(route: Stop[]): [Stop, Stop][] => route.slice(1).map((to, i) => [route[i] ?? to, to]);

/** Only moves have a detail, so any other event gives empty routes. */
export function detailOf(source: { detail?: unknown } | undefined): Detail {
  const detail = (source?.detail ?? {}) as Partial<Detail>;
  return { ...detail, run: detail.run ?? [], ball: detail.ball ?? [] };
}
