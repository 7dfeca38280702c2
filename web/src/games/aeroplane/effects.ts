import { setAttributes, svg } from "../../core/dom";
import { easeOut, tween } from "../../core/motion";
import type { Point } from "../pointer";
import { ahead, placing } from "./geometry";
import { BURST } from "./plan";
import { STAR } from "./plane-art";

const SPARKS = 10;

async function flash(
  layer: SVGGElement,
  parts: SVGElement[],
  ms: number,
  draw: (spread: number) => void,
): Promise<void> {
  const group = svg("g", {}, ...parts);
  draw(0);
  layer.append(group);
  await tween(ms, (progress) => {
    draw(easeOut(progress));
    setAttributes(group, { opacity: 1 - progress ** 3 });
  });
  group.remove();
}

/** A comic-book bang. */
export function bang(layer: SVGGElement, at: Point, size: number): Promise<void> {
  const burst = svg("path", { class: "aero-hit", d: BURST });
  return flash(layer, [burst], 380, (spread) =>
    setAttributes(burst, { transform: placing(at, spread * 25, size * (0.3 + spread)) }),
  );
}

/** A ring of stars that flies apart. */
export function sparkle(layer: SVGGElement, at: Point): Promise<void> {
  const stars = Array.from({ length: SPARKS }, () => svg("path", { class: "aero-spark", d: STAR }));
  return flash(layer, stars, 750, (spread) => {
    stars.forEach((star, index) => {
      const reach = index % 2 ? 2.2 : 3.4;
      const place = ahead(at, (index * 360) / SPARKS, spread * reach);
      setAttributes(star, { transform: placing(place, spread * 200, 0.25 + spread * 0.3) });
    });
  });
}
