// Alternates `playfield load` with the baseline, so that both meet the machine in the same state.
const { execFileSync } = require("node:child_process");

const [program, pairs = "10", ...flags] = process.argv.slice(2);
if (!program || !(Number(pairs) >= 1)) {
  console.error("usage: node compare.js PLAYFIELD [PAIRS [FLAGS FOR LOAD]]");
  process.exit(2);
}

const measure = (file, ...args) => JSON.parse(execFileSync(file, args));
const runs = Array.from({ length: Number(pairs) }, () => ({
  ours: measure(program, "load", "--json", ...flags),
  theirs: measure(process.execPath, require.resolve("./baseline.js")),
}));

function summary(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const median = (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
  const [least, typical, most] = [sorted[0], median, sorted.at(-1)].map((value) => Number(value.toPrecision(3)));
  return `${typical} (${least} to ${most})`;
}

const figures = ["moves_per_second", "p99_ms", "server_peak_mb"].map((name) => [
  name,
  {
    Playfield: summary(runs.map(({ ours }) => ours[name])),
    "boardgame.io": summary(runs.map(({ theirs }) => theirs[name])),
    ratio: summary(runs.map(({ ours, theirs }) => ours[name] / theirs[name])),
  },
]);
console.table(Object.fromEntries(figures));
