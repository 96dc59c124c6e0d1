// What the site costs on a slow connection, always from an empty profile: the first move, Perfect, Study and a review.
// Usage: node phone.js [first] [games] [study] [review]
import { execFileSync } from 'node:child_process';
import { createHash, X509Certificate } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { startProgram, nativeEngine } from '../tests/engines.js';
import { serveFiles } from '../tests/file-server.js';
import { makeSiteWithTables } from '../tests/sites.js';
import { chromiumProgram, rowsOf } from '../tests/support.js';
import { endings, follow, gameOf, installed, isUsersTurnOrOver, ready } from '../tests/visit.js';
import { summary } from './summary.js';

const slow = { kilobits: 1600, latency: 150 };
const slower = { kilobits: 400, latency: 400 };
const thinkingTime = 500;
const conditions = [{ protocol: 'HTTP/2', hasWeights: true }, { protocol: 'HTTP/1.1', hasWeights: true }, { protocol: 'HTTP/2', hasWeights: false }];

// Chromium caches nothing from a host whose certificate is in error, so this one is named as trusted.
const pem = execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', '-', '-subj', '/CN=127.0.0.1'], { stdio: 'pipe' });
const publicKey = new X509Certificate(pem).publicKey.export({ type: 'spki', format: 'der' });
const browser = await chromium.launch({
  executablePath: chromiumProgram(), args: [`--ignore-certificate-errors-spki-list=${createHash('sha256').update(publicKey).digest('base64')}`],
});

const folder = process.env.SITE ?? makeSiteWithTables();
const hosts = { 'HTTP/2': await serveFiles(folder, { key: pem, cert: pem }), 'HTTP/1.1': await serveFiles(folder) };
const sent = { all: 0, forEngine: 0, tables: 0 };
const zipped = new Map();
for (const host of Object.values(hosts)) {
  host.servesRanges = true;
  // It compresses and caches as GitHub Pages does.
  host.intercept = (name, bytes, response) => {
    const isZipped = /\.(html|js|css|json|svg|wasm)$/.test(name);
    if (isZipped && !zipped.has(name)) zipped.set(name, gzipSync(bytes));
    if (isZipped) response.setHeader('Content-Encoding', 'gzip');
    response.setHeader('Cache-Control', 'max-age=600');
    const body = isZipped ? zipped.get(name) : bytes;
    // The page asks for these two only once the engine answers.
    if (/^(weights-|service-worker)/.test(name)) sent.forEngine ||= sent.all;
    sent.all += body.length;
    if (name.startsWith('tables/')) sent.tables += body.length;
    return response.end(body);
  };
}

/** With `hasWeights`, the site is loaded whole before the connection slows down. No block has been fetched either way. */
async function withVisitor(host, { hash = '', link = slow, hasWeights = false }, work) {
  const context = await browser.newContext({ locale: 'en', reducedMotion: 'reduce', viewport: { width: 390, height: 800 } });
  context.setDefaultTimeout(120000);
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  const throttle = async () => {
    await devTools.send('Network.enable');
    const throughput = (link.kilobits * 1000) / 8;
    await devTools.send('Network.emulateNetworkConditions', { offline: false, latency: link.latency, downloadThroughput: throughput, uploadThroughput: throughput / 2 });
  };
  Object.assign(sent, { all: 0, forEngine: 0, tables: 0 });
  if (!hasWeights) await throttle();
  const began = performance.now();
  await page.goto(`${host.url}#${hash}`, { waitUntil: 'commit' });
  if (hasWeights) await installed(page).then(() => setTimeout(300)).then(throttle);
  const result = await work(page, began);
  await context.close();
  return result;
}

const secondsSince = (began) => (performance.now() - began) / 1000;

async function firstMove() {
  for (const link of [slow, slower]) {
    const runs = [];
    while (runs.length < 3) {
      runs.push(await withVisitor(hosts['HTTP/2'], { link }, async (page, began) => {
        await page.click('#point-c5');
        await page.waitForSelector('#board[data-fen$=" g 19 0"]');
        return { seconds: secondsSince(began), bytes: sent.forEngine };
      }));
    }
    console.log(`The first reply at ${link.kilobits} kbit/s: ${summary(runs.map(({ seconds }) => seconds), 1)} s,`,
      `and ${summary(runs.map(({ bytes }) => bytes / 1e6), 2)} MB before the engine answers`);
  }
}

const engine = startProgram(nativeEngine);

/** The native engine's move, or 'none' if the game is over. */
async function moveAfter(moves, level) {
  const commands = [`setoption name Level value ${level}`, `position startpos moves ${moves}`, 'go nodes 5000'];
  return (await engine.ask(commands, 'bestmove')).at(-1).split(' ')[1];
}

/** Plays a whole game against Perfect. The clock starts with the tap that completes each move. */
async function playPerfect(page, level) {
  const replies = [];
  let estimates = 0;
  await page.locator('#continue').or(page.locator('#board[aria-busy="false"] #points .target')).first().waitFor();
  if (await page.isVisible('#continue')) await page.click('#continue');
  await ready(page);
  while (!endings.test(await page.textContent('#status'))) {
    const [move] = await Promise.all([moveAfter((await gameOf(page)).moves ?? '', level), setTimeout(thinkingTime)]);
    for (const point of move.match(/../g)) await page.click(`#point-${point}`);
    const began = performance.now();
    await page.waitForFunction(isUsersTurnOrOver, endings.source);
    replies.push(secondsSince(began));
    estimates += await page.locator('.message', { hasText: 'is an estimate' }).count();
  }
  return { replies, estimates, bytes: sent.tables };
}

async function games() {
  const played = [];
  for (const level of ['5', 'hard', '10']) {
    for (const side of ['goats', 'tigers']) played.push(await withVisitor(hosts['HTTP/1.1'], { hash: `level=max&side=${side}` }, (page) => playPerfect(page, level)));
  }
  const replies = played.flatMap((game) => game.replies);
  console.log(`${played.length} games at Perfect, HTTP/1.1: ${summary(played.map(({ bytes }) => bytes / 1e6), 2)} MB of tables;`,
    `${replies.length} replies in ${summary(replies, 2)} s; ${played.reduce((sum, { estimates }) => sum + estimates, 0)} estimates`);
}

/** Measures `work` on each link's fields, for each host, with the weights there and with them still on their way. */
async function timeEach(job, links, work) {
  for (const { protocol, hasWeights } of conditions) {
    const runs = [];
    for (const fields of links) {
      runs.push(await withVisitor(hosts[protocol], { hasWeights }, async (page) => {
        await page.waitForSelector('#board[data-fen$=" g 20 0"]');
        const seconds = await work(page, () => follow(page, new URLSearchParams({ screen: 'study', ...fields })));
        if (process.env.VERBOSE) console.log(fields, seconds.toFixed(2), sent.tables);
        return { seconds, bytes: sent.tables };
      }));
    }
    console.log(`${runs.length} ${job}, ${protocol}, ${hasWeights ? 'after' : 'during'} the weights' download:`,
      `${summary(runs.map(({ seconds }) => seconds), 1)} s, ${summary(runs.map(({ bytes }) => bytes / 1e6), 2)} MB`);
  }
}

async function study() {
  const hard = rowsOf('tests/data/hard.tsv').filter((_, row) => row % 250 === 0).map(([start]) => ({ start }));
  // The tigers' turns early in a game have the most moves to prove.
  const moves = (await gameBetween('7', '7')).moves.split(' ');
  const opening = Array.from({ length: 20 }, (_, ply) => ({ moves: moves.slice(0, ply + 4).join(' '), ply: String(ply + 4) }));
  await timeEach('positions in Study', [...hard, ...opening], async (page, open) => {
    const began = performance.now();
    await open();
    await page.waitForFunction(() => document.querySelector('#values:has(.proven):not(:has([data-move]:not(.proven)))'));
    return secondsSince(began);
  });
}

async function gameBetween(goats, tigers) {
  const moves = [];
  for (let move; moves.length < 120 && (move = await moveAfter(moves.join(' '), moves.length % 2 ? tigers : goats)) !== 'none';) moves.push(move);
  return { moves: moves.join(' ') };
}

async function review() {
  const played = [];
  for (const levels of ['3 3', '5 5', '7 7', '9 9', '3 6', '6 3', '5 max', 'max 5']) played.push(await gameBetween(...levels.split(' ')));
  await timeEach('reviews', played, async (page, open) => {
    await open();
    await page.waitForSelector('#review:enabled');
    const began = performance.now();
    await page.click('#review');
    const finished = await page.waitForFunction(() => {
      const key = Object.keys(sessionStorage).find((name) => name.endsWith(' study'));
      const { isReviewing, review: result } = JSON.parse(sessionStorage.getItem(key));
      return result && !isReviewing && JSON.stringify(result);
    }, null, { polling: 100 });
    const seconds = secondsSince(began);
    const guesses = (await finished.jsonValue()).match(/"proven":false/g);
    if (guesses) console.log(`A review has left ${guesses.length} of its claims unproven`);
    return seconds;
  });
}

await engine.ask(['setoption name Seed value 1', 'isready'], 'readyok');
const parts = { first: firstMove, games, study, review };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) await parts[name]();
await Promise.all([engine.stop(), browser.close(), ...Object.values(hosts).map((host) => host.stop())]);
