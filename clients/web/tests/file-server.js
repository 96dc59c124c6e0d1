// A plain file server, which has the files in a sub-folder and sends no special header.
import { once } from 'node:events';
import { open, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createSecureServer } from 'node:http2';
import { extname, join } from 'node:path';

const prefix = '/some/folder/';
const types = { '.css': 'text/css', '.html': 'text/html', '.js': 'text/javascript', '.mjs': 'text/javascript', '.json': 'application/json', '.svg': 'image/svg+xml' };

/** Reads only the bytes that a Range header names, and sets the response's status for them. */
async function readRange(path, header, response) {
  const file = await open(path);
  const { size } = await file.stat();
  const [first, last] = header.slice('bytes='.length).split('-').map((text) => Math.min(Number(text || Infinity), size - 1));
  const { buffer } = await file.read({ buffer: Buffer.alloc(last - first + 1), position: first });
  await file.close();
  response.statusCode = 206;
  response.setHeader('Content-Range', `bytes ${first}-${last}/${size}`);
  return buffer;
}

/**
 * @param {string} folder
 * @param {{key: Buffer, cert: Buffer}} [certificate] With one, it speaks HTTP/2.
 */
export async function serveFiles(folder, certificate) {
  const host = {
    folder,
    url: '',
    /** By default it ignores Range, as the simplest servers do. */
    servesRanges: false,
    /** The names that have been asked for. */
    requests: [],
    /** A test may answer in its own way, and then returns true. @type {(name: string, bytes: Buffer, response: any) => any} */
    intercept: () => false,
    stop() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
  const answer = async (request, response) => {
    const { pathname } = new URL(request.url, host.url);
    const name = pathname.slice(prefix.length) || 'index.html';
    host.requests.push(name);
    const [path, range] = [join(host.folder, name), host.servesRanges && request.headers.range];
    const bytes = pathname.startsWith(prefix) && (await (range ? readRange(path, range, response) : readFile(path)).catch(() => null));
    if (!bytes) return void response.writeHead(404).end();
    response.setHeader('Content-Type', types[extname(name)] ?? 'application/octet-stream');
    if (!(await host.intercept(name, bytes, response))) response.end(bytes);
  };
  const server = certificate ? createSecureServer(certificate, answer) : createServer(answer);
  const sockets = new Set();
  server.on('connection', (socket) => sockets.add(socket.on('close', () => sockets.delete(socket))));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  host.url = `${certificate ? 'https' : 'http'}://127.0.0.1:${/** @type {any} */ (server.address()).port}${prefix}`;
  return host;
}
