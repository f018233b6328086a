// An estimated count and a forecast in words, neither of which may pass for exact.

import type { Approximation } from "libnqueens";
import { counted } from "./dom";

const UNITS: [name: string, seconds: number][] = [
  ["year", 365 * 24 * 3600],
  ["day", 24 * 3600],
  ["hour", 3600],
  ["minute", 60],
];

/** Such as 2.35 × 10¹⁷. */
function powerOfTen(log10: number): string {
  const [digits, exponent] = (10 ** log10).toExponential(2).split("e");
  return `${digits}\u00a0×\u00a010${[...`${Number(exponent)}`].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)] ?? "⁻").join("")}`;
}

export function estimateInWords({ log10, log10Low, log10High }: Approximation): { total: string; interval: string } {
  return {
    total: `About ${powerOfTen(log10)} solutions`,
    interval: `This is an estimate. Its 95% interval is ${powerOfTen(log10Low)} to ${powerOfTen(log10High)}.`,
  };
}

/** For a minute or more. */
export function forecastInWords(seconds: number): string {
  if (seconds === Infinity) return "longer than can be measured";
  const [name, length] = UNITS.find(([, length]) => seconds >= length)!;
  return `about ${counted(Math.round(Number((seconds / length).toPrecision(2))), name)}`;
}
