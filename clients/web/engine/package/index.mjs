/** @type {typeof import('./index.d.mts').startEngine} */
export function startEngine() {
  // Bundlers copy the files that are named in this way.
  const script = new URL('./baghchal.js', import.meta.url);
  const wasm = new URL('./baghchal.wasm', import.meta.url);
  const engine = new Worker(script, { name: `baghchal-engine ${wasm}` });
  // These listeners run before the user's, so the user sees only lines and coded events.
  engine.addEventListener('message', (message) => {
    if (typeof message.data === 'string') return;
    message.stopImmediatePropagation();
    const { event, error, ...fields } = message.data;
    engine.dispatchEvent(Object.assign(new ErrorEvent(event, { message: error }), { arguments: {}, context: [] }, fields));
  });
  // The browser fires a plain Event if the script cannot be fetched, and an ErrorEvent if it throws.
  engine.addEventListener('error', (event) => {
    const code = event instanceof ErrorEvent ? 'engine_crashed' : 'engine_not_loaded';
    if (!('code' in event)) Object.assign(event, { code, arguments: {}, context: [] });
  });
  return /** @type {import('./index.d.mts').Engine} */ (engine);
}
