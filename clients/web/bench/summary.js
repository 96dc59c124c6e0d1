/**
 * The median, with the least and the most.
 * @param {number[]} figures
 * @param {number} decimals
 */
export function summary(figures, decimals) {
  const sorted = [...figures].sort((a, b) => a - b).map((figure) => figure.toFixed(decimals));
  return `${sorted[sorted.length >> 1]} (${sorted[0]} to ${sorted.at(-1)})`;
}
