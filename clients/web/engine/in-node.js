// BCI on standard input and output, with the machine's own files.
import { Host } from './host.js';
import { loadEngine } from './load.js';

/** @param {import('compiled/module.js').Module} module */
function shareFiles({ FS, ENV }) {
  Object.assign(ENV, process.env);
  FS.init();
  FS.root = null;
  FS.mount(FS.filesystems.NODEFS, { root: '/' }, '/');
  FS.currentPath = process.cwd();
}

export const loadInNode = () => loadEngine(require('node:fs').readFileSync(`${__dirname}/baghchal.wasm`), shareFiles);

/** @returns {Promise<void>} */
export const pauseInNode = () => new Promise((resolve) => setImmediate(resolve));

/** @param {Host} host */
async function readInput(host) {
  for await (const bytes of process.stdin) await host.post(bytes);
  host.post(null);
}

export async function runInNode() {
  if (process.argv.length > 2) {
    console.error('baghchal: this build takes no arguments. It speaks BCI, so use setoption.');
    process.exit(2);
  }
  // A refused command also comes as an object, but BCI's own line has reported it already.
  const host = new Host((lines) => typeof lines === 'string' && process.stdout.write(`${lines}\n`), pauseInNode);
  process.stdout.on('error', () => process.exit()); // Nobody is listening any more.
  readInput(host);
  const module = await loadInNode();
  const fault = await module.speakBci(host, 'auto');
  if (fault) console.error(`baghchal: ${JSON.parse(fault).error}`);
  process.stdout.write('', () => process.exit(fault ? 1 : 0));
}
