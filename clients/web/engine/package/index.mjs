/** @type {typeof import('./index.d.mts').startEngine} */
export function startEngine() {
  // Bundlers copy the files that are named in this way.
  const script = new URL('./baghchal.js', import.meta.url);
  script.hash = new URL('./baghchal.wasm', import.meta.url).href;
  return new Worker(script);
}
