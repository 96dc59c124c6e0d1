// Starts baghchal-web. This needs no npm package, so that `./build.sh test` can use it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

/** $BAGHCHAL_WEB may name another build of the server. */
export const program = process.env.BAGHCHAL_WEB ?? fileURLToPath(new URL('../../../build/baghchal-web', import.meta.url));

export async function startServer(port = '0', ...flags) {
  const tables = flags.includes('--tables') ? [] : ['--tables', 'none'];
  const child = spawn(program, ['--port', port, ...tables, '--movetime', '40', '--seed', '1', ...flags],
    { stdio: ['ignore', 'pipe', 'ignore'] });
  const exit = once(child, 'exit');
  const [url] = await once(createInterface(child.stdout), 'line');
  return {
    url,
    port: new URL(url).port,
    signal: (name) => child.kill(name),
    stop: () => (child.kill(), child.kill('SIGCONT'), exit),
    /** @returns {Promise<any>} */
    ask: async (name, request) => (await fetch(`${url}api/${name}`, { method: 'POST', body: JSON.stringify(request) })).json(),
  };
}
