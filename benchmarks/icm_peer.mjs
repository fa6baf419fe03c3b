// Times the npm package for benchmarks/icm.py: a spot as JSON in, its best time and values out.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { performance } from "node:perf_hooks";
import process from "node:process";

const { calculate } = createRequire(import.meta.url)("@poker-apprentice/icm-calculator");

/** @type {{ chipStacks: number[], payouts: number[], runs: number }} */
const { chipStacks, payouts, runs } = JSON.parse(readFileSync(0, "utf8"));
let seconds = Infinity;
let values;
for (let run = 0; run < runs; run += 1) {
  const start = performance.now();
  values = calculate({ chipStacks, payouts });
  seconds = Math.min(seconds, (performance.now() - start) / 1000);
}
process.stdout.write(JSON.stringify({ seconds, values }));
