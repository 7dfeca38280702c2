import { html, svg } from "../core/dom";
import { dayOf, t } from "../core/text";

export interface Sample {
  at: string;
  value: number;
  /** How far the truth may lie to either side. */
  margin?: number;
}

/** A level line with its name. */
export interface Mark {
  value: number;
  label: string;
}

/** In CSS pixels. */
const [HEIGHT, PADDING, LABEL_HEIGHT] = [200, 12, 14];
const MAX_DOTS = 30;

/** Draws samples at even steps, with their margins as a band. A screen reader gets a summary instead. */
export function chart(samples: Sample[], marks: Mark[]): HTMLElement {
  const values = samples.map(({ value }) => value);
  const shown = [...values, ...marks.map(({ value }) => value)];
  const [bottom, top] = [Math.min(...shown), Math.max(...shown)];
  const y = (value: number): number => PADDING + ((HEIGHT - 2 * PADDING) * (top - value)) / (top - bottom || 1);
  const x = (index: number): number => (100 * (index + 0.5)) / samples.length;
  const edge = (side: -1 | 0 | 1): string[] => {
    const heights = samples.map(({ value, margin = 0 }) => y(value + side * margin).toFixed(1));
    const points = heights.map((height, index) => `${x(index)},${height}`);
    return side === 0 ? points : [`0,${heights[0]}`, ...points, `100,${heights.at(-1)}`];
  };
  const plot = svg(
    "svg",
    { class: "trend-plot", height: HEIGHT, "aria-hidden": "true" },
    svg(
      "svg",
      { viewBox: `0 0 100 ${HEIGHT}`, preserveAspectRatio: "none" },
      svg("polygon", { points: [...edge(1), ...edge(-1).reverse()].join(" ") }),
      ...marks.map(({ value }) => svg("path", { d: `M0 ${y(value)}H100` })),
      svg("polyline", { points: edge(0).join(" ") }),
    ),
    // The dots are circles outside the picture that is stretched, so that they are round in WebKit too.
    ...values.map(
      (value, index) =>
        (values.length <= MAX_DOTS || index === values.length - 1) &&
        svg("circle", { cx: `${x(index)}%`, cy: y(value), r: 4 }),
    ),
  );
  let free = 0;
  const labels = marks
    .toSorted((a, b) => b.value - a.value)
    .map(({ value, label }) => {
      const height = Math.max(y(value), free);
      free = height + LABEL_HEIGHT;
      return svg("text", { x: 6, y: height, dy: "0.35em" }, label);
    });
  const days = new Set([samples[0], samples.at(-1)].map((sample) => sample && dayOf(sample.at)));
  const summary = t("progress.chart", {
    first: values[0] ?? 0,
    last: values.at(-1) ?? 0,
    lowest: Math.min(...values),
    highest: Math.max(...values),
  });
  return html(
    "figure",
    { class: "trend" },
    plot,
    svg("svg", { class: "trend-labels", height: HEIGHT, "aria-hidden": "true" }, ...labels),
    html(
      "figcaption",
      {},
      ...[...days].map((day) => html("span", {}, day)),
      html("span", { class: "unseen" }, summary),
    ),
  );
}
