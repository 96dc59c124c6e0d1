// Starts the package's baghchal.wasm, which is the compiled module with its weights in a custom section.
import createModule from 'compiled/module.js';

/**
 * @param {BufferSource} bytes
 * @param {import('compiled/module.js').Settings['preRun']} [preRun]
 */
export async function loadEngine(bytes, preRun) {
  const compiled = await WebAssembly.compile(bytes);
  const module = await createModule({ preRun, instantiateWasm: (imports, use) => use(new WebAssembly.Instance(compiled, imports)) });
  const [weights] = WebAssembly.Module.customSections(compiled, 'weights');
  const fault = module.loadWeights(new Uint8Array(weights));
  if (fault) throw new Error(JSON.parse(fault).error);
  return module;
}
