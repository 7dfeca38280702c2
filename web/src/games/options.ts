/** Returns one option's value from a match's spelt-out options. */
export function optionOf(options: string, name: string): string | undefined {
  return options
    .split(",")
    .map((pair) => pair.split("="))
    .find(([key]) => key === name)?.[1];
}
