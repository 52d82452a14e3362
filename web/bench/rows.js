// What the rows of the table have in common.

export const RUNS = Number(process.env.RUNS ?? 5);

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

// Runs each measurement in turn, RUNS times over, so that a slow spell hits all alike. Returns their medians.
export async function interleaved(...measurements) {
  const results = measurements.map(() => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [i, measure] of measurements.entries()) results[i].push(await measure());
  }
  return results.map(median);
}

export const figure = (n, decimals = 0) =>
  n.toLocaleString("en", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

export const row = (what, target, result, met) => ({ what, target, result, met });

export function ratioRow(what, most, ours, baseline, unit, decimals = 0) {
  const result = `${figure(ours / baseline, 2)} × (${figure(ours, decimals)} against ${figure(baseline, decimals)} ${unit})`;
  return row(what, `≤ ${most} ×`, result, ours / baseline <= most);
}
