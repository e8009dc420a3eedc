// Measures Flipshift and Colyseus in turn for three rounds, and prints the medians. scripts/compare runs it.
//   node compare.js [ROOMS] [FLIPS_PER_SECOND] [SECONDS]

import { execFileSync } from "node:child_process";

/** @typedef {Record<string, number>} Result */

const ROUNDS = 3;
const LABELS = {
  flips_per_s: "Flips a second",
  cpu_us_per_flip: "CPU per flip, µs",
  kib_per_room: "Memory per room, KiB",
  p50_ms: "Median delay, ms",
  p99_ms: "p99 delay, ms",
};

const [rooms = "2000", rate = "2000", seconds = "10"] = process.argv.slice(2);

const rounded = (/** @type {number} */ value) => Number(value.toPrecision(3));
const median = (/** @type {number[]} */ values) => rounded(values.toSorted((a, b) => a - b)[values.length >> 1]);

/**
 * Runs the players in a new process on the second core. The server takes the first.
 * @param {string} system
 * @returns {Result}
 */
function measure(system) {
  const command = [process.execPath, `${import.meta.dirname}/measure.js`, system, rooms, rate, seconds];
  const output = execFileSync("taskset", ["-c", "1", ...command], { encoding: "utf8" });
  const result = JSON.parse(output, (_, value) => (typeof value === "number" ? rounded(value) : value));
  console.log(system, JSON.stringify(result));
  return result;
}

const rounds = Array.from({ length: ROUNDS }, () => ({ ours: measure("flipshift"), theirs: measure("colyseus") }));
const rows = Object.entries(LABELS).map(([key, label]) => [
  label,
  {
    Flipshift: median(rounds.map(({ ours }) => ours[key])),
    Colyseus: median(rounds.map(({ theirs }) => theirs[key])),
    Ratio: median(rounds.map(({ ours, theirs }) => ours[key] / theirs[key])),
  },
]);
console.log(`\nMedians of ${ROUNDS} rounds, with ${rooms} rooms and ${rate} flips a second for ${seconds} s:`);
console.table(Object.fromEntries(rows));
