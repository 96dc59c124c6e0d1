// A plain file server, which has the files in a sub-folder and sends no special header.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const prefix = '/some/folder/';
const types = { '.css': 'text/css', '.html': 'text/html', '.js': 'text/javascript', '.mjs': 'text/javascript', '.json': 'application/json', '.svg': 'image/svg+xml' };

export async function serveFiles(folder) {
  const host = {
    folder,
    url: '',
    /** The names that have been asked for. */
    requests: [],
    /** A test may answer in its own way, and then returns true. @type {(name: string, bytes: Buffer, response: any) => any} */
    intercept: () => false,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, host.url);
    const name = pathname.slice(prefix.length) || 'index.html';
    host.requests.push(name);
    const bytes = pathname.startsWith(prefix) && (await readFile(join(host.folder, name)).catch(() => null));
    if (!bytes) return void response.writeHead(404).end();
    response.setHeader('Content-Type', types[extname(name)] ?? 'application/octet-stream');
    if (!(await host.intercept(name, bytes, response))) response.end(bytes);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  host.url = `http://127.0.0.1:${/** @type {any} */ (server.address()).port}${prefix}`;
  return host;
}
