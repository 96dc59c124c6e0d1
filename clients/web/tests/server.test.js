import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { networkInterfaces } from 'node:os';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { after, test } from 'node:test';
import { program, startServer } from './web-server.js';

const server = await startServer();
after(server.stop);

async function statusOf(start, headers = `Host: localhost:${server.port}`, body = '') {
  const socket = connect(Number(server.port), '127.0.0.1');
  socket.write(`${start} HTTP/1.1\r\n${headers}\r\n\r\n${body}`);
  return Number((await text(socket)).split(' ')[1]);
}

test('only its own host and origin are answered', async () => {
  assert.equal(await statusOf('GET /'), 200);
  assert.equal(await statusOf('GET /', 'Host: example.com'), 403);
  assert.equal(await statusOf('GET /', 'Host: localhost.example.com'), 403);
  const post = (origin) => statusOf('POST /api/info', `Host: localhost:1\r\nOrigin: ${origin}\r\nContent-Length: 2`, '{}');
  assert.deepEqual([await post('http://localhost:1'), await post('http://localhost:2'), await post('null')], [200, 403, 403]);
});

test('no file is served from the disk', async () => {
  for (const path of ['/README.md', '/../README.md', '/%2e%2e/package.json', '/clients/web/page/main.js']) {
    assert.equal(await statusOf(`GET ${path}`), 404);
  }
});

test('the size of a request is bounded, however it is sent', async () => {
  const host = 'Host: localhost\r\n';
  assert.equal(await statusOf('POST /api/import', `${host}Content-Length: 2000000`, 'x'.repeat(2e6)), 413);
  assert.equal(await statusOf('POST /api/import', `${host}Transfer-Encoding: chunked`, '0\r\n\r\n'), 411);
});

test('a request may have 100 headers of 8 KiB', async () => {
  const withHeaders = (count, length) => statusOf('GET /', `Host: localhost${`\r\nX: ${'x'.repeat(length)}`.repeat(count - 1)}`);
  assert.deepEqual([await withHeaders(100, 8000), await withHeaders(101, 1), await withHeaders(2, 8200)], [200, 400, 400]);
});

test('endless headers are cut off', async () => {
  // Far more than the system's buffers hold, so it can all be sent only if the server reads it.
  const bytes = 128 << 20;
  for (const [start, repeated] of [['GET /', 'x'], ['GET / HTTP/1.1\r\nX: ', 'x'], ['GET / HTTP/1.1\r\n', 'X: y\r\n']]) {
    const chunk = Buffer.from(repeated.repeat(1 << 16));
    const request = [start, ...Array(Math.ceil(bytes / chunk.length)).fill(chunk)];
    const socket = connect({ port: Number(server.port), host: '127.0.0.1', allowHalfOpen: true });
    await assert.rejects(pipeline(request, socket), { code: /^(EPIPE|ECONNRESET|ECONNABORTED)$/ }, start);
  }
  assert.equal(await statusOf('GET /'), 200);
});

test('a refusal by the HTTP library has a code too', async () => {
  const codeOf = async (path, options) => (await (await fetch(new URL(path, server.url), options)).json()).code;
  assert.equal(await codeOf('/nothing', { method: 'POST' }), 'no_route');
  assert.equal(await codeOf('/', { headers: { X: 'x'.repeat(8200) } }), 'bad_headers');
});

test('a body that no route takes is not waited for', async () => {
  for (const [start, headers] of [['POST /x', 'Content-Length: 9'], ['GET /', 'Content-Length: 9'], ['PUT /api/info', 'X: y']]) {
    assert.equal(await statusOf(start, `Host: localhost\r\n${headers}`), 404, start);
  }
});

test('a request that stalls or trickles is given up on', async () => {
  const post = 'POST /api/import HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100000\r\n\r\n';
  // A client that drips goes on after the answer, so the server must close the connection itself.
  async function answerTo(start, drip) {
    const socket = connect({ port: Number(server.port), host: '127.0.0.1', allowHalfOpen: drip !== '' });
    socket.write(start);
    const dripping = setInterval(() => socket.write(drip), 400);
    let answer = '';
    socket.on('data', (bytes) => (answer += bytes)).on('error', () => socket.destroy());
    await new Promise((resolve) => socket.on('close', resolve));
    clearInterval(dripping);
    return answer;
  }
  const [silent, halfHeaders, noBody, slowBody] = await Promise.all(
    [answerTo('', ''), answerTo('GET / HTTP/1.1\r\nHo', ''), answerTo(post, ''), answerTo(post, 'x')]);
  assert.equal(silent, '');
  assert.match(halfHeaders, /^(HTTP\/1.1 400|$)/);
  assert.match(noBody, /^HTTP\/1.1 408/);
  assert.match(slowBody, /^HTTP\/1.1 408/);
});

test('listening everywhere gives an address that another device can open', async (context) => {
  const everywhere = await startServer('0', '--host', '0.0.0.0');
  context.after(everywhere.stop);
  const outward = Object.values(networkInterfaces()).flat()
    .filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address);
  assert.ok((outward.length > 0 ? outward : ['localhost']).includes(new URL(everywhere.url).hostname), everywhere.url);
  assert.equal((await everywhere.ask('state', {})).legal.length, 21);
});

test('a bad question is refused with its cause', async () => {
  assert.match((await server.ask('state', { moves: 'c5 a1c3' })).error, /no goat on b2/);
  assert.match((await server.ask('state', { moves: ['c5'] })).error, /moves must be a string/);
  assert.match((await server.ask('state', { fen: 'T3T/5/5/5/T3T g 20 0' })).error, /no field 'fen'/);
  assert.match((await server.ask('state', { ply: 1 })).error, /ply must be/);
  assert.match((await server.ask('move', { level: 'brutal' })).error, /brutal/);
  assert.match((await server.ask('state', 'text')).error, /JSON object/);
});

/** Runs a second server, which must end by itself. @returns {Promise<{status: unknown, stdout: string, stderr: string}>} */
const startOnTakenPort = (port, flags = []) => new Promise((resolve) => {
  execFile(program, ['--port', String(port), ...flags], { timeout: 60000 },
    (error, stdout, stderr) => resolve({ status: error ? error.code : 0, stdout, stderr }));
});

test('if our own server has the port, its address is given', async () => {
  for (const flags of [[], ['--tables', 'none', '--movetime', '40']]) {
    const { status, stdout, stderr } = await startOnTakenPort(server.port, flags);
    assert.deepEqual([status, stdout.trim()], [0, server.url]);
    assert.match(stderr, /already running/);
  }
});

test('flags that the running server lacks are named', async () => {
  const { status, stdout, stderr } = await startOnTakenPort(server.port, ['--tables', 'none', '--movetime', '41', '--hash', '1']);
  assert.deepEqual([status, stdout], [1, '']);
  assert.match(stderr, /already running .* not started with --hash 1 --movetime 41\. .*--port/);
});

test('if another program has the port, the server stops and explains', async (context) => {
  const header = 'HTTP/1.1 200 OK\r\n';
  const others = [
    [createServer(), /in use/],
    [createServer((socket) => socket.end(`${header}\r\n`)), /in use/],
    [createServer((socket) => socket.end('SSH-2.0\r\n')), /in use/],
    [createServer((socket) => {
      socket.write(`${header}X: `);
      const dripping = setInterval(() => socket.write('x'), 200);
      socket.on('close', () => clearInterval(dripping));
    }), /in use/],
    [createServer((socket) => socket.end(`${header}Baghchal-Version: 0.0.1\r\n\r\n`)), /0\.0\.1, another version/],
  ];
  await Promise.all(others.map(async (/** @type {any[]} */ [other, cause]) => {
    other.on('connection', (socket) => socket.resume().on('error', () => socket.destroy()));
    context.after(() => other.close());
    await once(other.listen(0, '127.0.0.1'), 'listening');
    const { status, stdout, stderr } = await startOnTakenPort(other.address().port);
    assert.deepEqual([status, stdout], [1, '']);
    assert.match(stderr, cause);
    assert.match(stderr, /--port.*keeps games for each port/);
  }));
});

test('twenty searches at once are all answered, and a quick question does not wait for them', async () => {
  let answered = 0;
  const searches = Array.from({ length: 20 }, () => server.ask('review', { moves: 'c5 a1b2 c1 b2a1' }).finally(() => ++answered));
  await Promise.race(searches);
  assert.equal((await server.ask('state', {})).legal.length, 21);
  assert.ok(answered < 20);
  for (const review of await Promise.all(searches)) assert.equal(review.moves.length, 4);
});
