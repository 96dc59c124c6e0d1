// Practice with the whole tables. The opening traps are checked by `baghchal analyse`, which their generator does not use.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { before, test } from 'node:test';
import { nativeEngine } from '../engines.js';
import { importRecords, storedCard } from '../libraries.js';
import { solved } from '../sites.js';
import { startHeadlessShell, traps } from '../support.js';
import { newVisitor, phone, play, says, sees, shows, tapAfterReading, visit } from '../visit.js';
import { startServer } from '../web-server.js';

before(() => execFileSync(nativeEngine, ['solve', '--tables', solved], { stdio: 'pipe' }));

/** The tables' answer for the position after each of these lines of moves. */
function analyse(lines, ...flags) {
  const input = lines.map((moves) => `startpos moves ${moves.join(' ')}\n`).join('');
  const command = ['analyse', '--file', '-', '--json', '--value-only', '--tables', solved, '--traps', 'false', '--hash', '1', ...flags];
  const answers = execFileSync(nativeEngine, command, { input, encoding: 'utf8', stdio: 'pipe' }).trim().split('\n').map((line) => JSON.parse(line));
  assert.equal(answers.length, lines.length);
  return answers;
}

const stagesOf = (line) => line.map((_, ply) => line.slice(0, ply + 1));

test('every move that leads to a trap keeps the draw', () => {
  for (const { fen, proven } of analyse(traps.flatMap(({ moves }) => stagesOf(moves)))) assert.equal(proven, 'draw', fen);
});

test('a trap lists exactly the moves that draw, and refutes every other, the bait among them', () => {
  analyse(traps.map(({ moves }) => moves), '--multipv', 'all').forEach(({ fen, lines }, index) => {
    const { bait, keeps, refutations } = traps[index];
    const movesThat = (outcome) => lines.filter(({ proven }) => proven === outcome).map(({ move }) => move).sort();
    assert.equal(fen, traps[index].fen);
    assert.deepEqual([...keeps].sort(), movesThat('draw'), fen);
    assert.deepEqual(refutations.map(({ line, outcome }) => `${line[0]} ${outcome}`).sort(), movesThat('loss').map((move) => `${move} loss`), fen);
    assert.ok(movesThat('loss').includes(bait), fen);
  });
});

test('no move of a refutation gives the win away', () => {
  const stages = traps.flatMap(({ moves, refutations }) => refutations.flatMap(({ line }) => stagesOf(line).map((stage) => ({ moves, stage }))));
  analyse(stages.map(({ moves, stage }) => [...moves, ...stage])).forEach(({ fen, proven }, index) =>
    assert.equal(proven, stages[index].stage.length % 2 === 1 ? 'win' : 'loss', fen));
});

test('once there are tables, estimated games and cards are judged again', async (context) => {
  const [{ moves, bait }] = traps;
  const hold = '1GGGG/G3G/GGGTG/GG1TG/T3T g 5 2';
  // An estimate that the tables overturn: its mistake keeps the draw.
  const falseCard = storedCard({ fen: 'T1G1T/5/5/1T3/4T g 19 0', keeps: ['c3'], wrong: 'b5', isProven: false, tried: 2e12 });
  const browser = await startHeadlessShell();
  let server = await startServer();
  const page = await visit(await newVisitor(context, browser, server.url, phone), server.url);
  context.after(() => Promise.all([browser.close(), server.stop()]));
  await importRecords(page, { games: [{ start: hold, moves: ['a5'] }, { moves: [...moves, bait] }], cards: [falseCard] });
  await tapAfterReading(page, '#tab-puzzles');
  await page.tap('#practice');
  await sees(page, '#goats-placing', ' in 7)');
  await sees(page, '#counting', 'estimates');
  await shows(page, falseCard.fen);

  await server.stop();
  server = await startServer(server.port, '--tables', solved);
  await page.reload();
  await page.locator('#counting', { hasNotText: 'estimates' }).waitFor();
  await sees(page, '#goats-placing', '(2 in 7)');
  await shows(page, hold);
  await play(page, 'c4', 'tap');
  await says(page, 'c4 loses the game.');
  // The mistake in the trap's position has made no second card.
  await sees(page, '#cards', `Due now: ${traps.length}. Later: 1.`);
});
