// The Nepali of the engine's errors and warnings.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inNepali } from '../page/text/messages.js';
import { nepaliMessages, unknownMessage } from '../page/text/nepali-messages.js';
import { server, testOnEach } from './hosts.js';
import { rowsOf } from './support.js';
import { follow, sees } from './visit.js';

// Only the command line and Python give these, or the server as it starts and stops.
const NEVER_SENT = ['bad_choice', 'cannot_read', 'address_not_printed', 'no_network', 'no_such_address', 'port_in_use',
  'running_other_version', 'running_without_flags', 'server_stopped'];
// The rest of engine.tsv is about files, the solver and limits that no request can set.
const FROM_A_SEARCH = ['exception', 'out_of_memory', 'out_of_threads', 'unknown_exception'];

const catalogue = (name) => rowsOf(`share/messages/${name}.tsv`);
const blanksOf = (text) => (text.match(/\{\w+\}/g) ?? []).sort();

test('there is a text with the same blanks for each code that can reach the page, and for no other', () => {
  const rows = [
    ...['api', 'http', 'input'].flatMap(catalogue).filter(([code]) => !NEVER_SENT.includes(code)),
    ...catalogue('engine').filter(([code]) => FROM_A_SEARCH.includes(code)),
  ];
  assert.deepEqual(Object.keys(nepaliMessages).sort(), rows.map(([code]) => code).sort());
  for (const [code, , english] of rows) assert.deepEqual(blanksOf(nepaliMessages[code]), blanksOf(english), code);
});

const BOARD = 'T3T/5/5/5/T3T';
const OBX = 'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT';
const SLIDING = 'TGGGT/GGGGG/GG1GG/GGGG1/T1GGT g 0 2';
const CAPTURED = `${BOARD} g 15 5`;
const TRAPPED = 'TGGGT/GG1GG/G1G1G/GG1GG/TGGGT t 3 0';
const BLOCKED = 'GGGGG/GGGGG/GGGGG/GGGTT/GGTT1 g 0 0';
const SHUFFLE = 'c2c3 a1b1 c3c2 b1a1 ';

const TEXTS = [
  // Moves
  '1. c3 z9', '1. Ta2', '1. c3 Gc4', '1. c3 c4', '1. b1b2', '1. c3 b1b2', '1. a1', '1. c3 a1a3', '1. c3 a1b3', '1. c3 Tc4',
  '1. c3 a1b1 2. c3c4', '1. c3 a1xb1', '1. b1 Ta1xb2-c1', '1. c3 mA1B1', '1. G11', '1. c3 a1b1 2. c4 e1d1 3. c5 Tc1',
  ...['c3', 'c1c3'].map((move) => `${SLIDING} moves ${move}`),
  `[Repetition "forbidden"]\n[FEN "${SLIDING}"]\n${SHUFFLE}`,
  // Endings
  ...[CAPTURED, TRAPPED, BLOCKED].flatMap((fen) => [`${fen} moves a1a2`, `[FEN "${fen}"]\n${fen === TRAPPED ? '0-1' : '1-0'}`]),
  `[FEN "${BLOCKED}"]\n0-1`, `[BlockedGoats "loss"]\n[FEN "${BLOCKED}"]\n1-0`,
  // Positions
  'startpos c3', `${BOARD} g`, `${BOARD} q 20 0`, 'T3T/5/5/T3T g 20 0', 'T4/5/5/5/T3T g 20 0', 'T3T/5/2Q2/5/T3T g 20 0',
  'T3T/5/4/5/T3T g 20 0', `${BOARD} g 19 0`, `${BOARD} g 21 0`, `${BOARD} g 20 6`, `7,${BOARD} g 20 0`,
  ...['g @20 z', 'g @20 @20', '@20', 'g', 'g @3', 'g @20 mC3'].map((fields) => `${OBX} ${fields}`), `Q${OBX.slice(1)} g @20`,
  ...['G', 'Q 0', 'G q'].map((fields) => `B3B/5/5/5/B3B ${fields}`), `${BOARD}[G] q`, `${BOARD}[T] w`,
  // Tags and games
  '[Event "a]', '[Event "a"]\n[Site "a"]\n[Site "b"]', '[Variant "chess"]', '[Result "1-0"]\n1. c3 0-1',
  '1. c3 (', '1. c3 {', '1. c3 ([Event "a"])', '1. c3 ()', '1. (c3) c3', `1. c3 ${'(c4 '.repeat(40)}${')'.repeat(40)}`,
  '1. c3 (5. c4)', '1. c3 ; a1b1 c4', '1. c3 a1b1 3. c4', '5. c3', '{alone}',
  'Tiger: c3', '1. c3 1-0 after c4', '1. c3 a1b1 draw offered 2. c4', `[FEN "${SLIDING}"] 9999999. c2c3`, `${BOARD}[${'G'.repeat(20)}] w z`,
  // Pasted text
  '', 'hello', 'hello\n1. c3', `${SLIDING}\n1. c3`, 'c3\na1b1\nc3 a1b1', 'c3 a1b1\nc4 e1d1', 'c3 a1b1\nc4 e1d1 c5 a5a4',
  '{"fen": }', '{"a": 1}', 'fen,a\n,1', 'a,moves\n1,c3,c4', 'moves,moves\nc3,c4',
  'fen,a\n"1', `{"fen": "${BOARD} g 20 0", "moves": "a1"}`, '\0\0', '\ud800',
  // Limits
  'a'.repeat(1 << 20), 'hello\n'.repeat(30), '1. c3 *\n'.repeat(101), '[Site "a"]\n'.repeat(1001),
  `${SLIDING} moves ${SHUFFLE.repeat(501)}`, `1. ${'c3 '.repeat(200_001)}`,
];

const LINKS = [
  { start: 'moves' }, { start: 'hello' }, { pgn: '1. c3 * 1. c4' }, { ply: '1' }, { blocked: 'q' }, { repetition: 'q' },
  { limit: 'q' }, { level: 'q' }, { start: CAPTURED }, { start: SLIDING, moves: SHUFFLE.repeat(501) },
];

async function messagesOf(name, request) {
  const answer = await server.ask(name, request);
  const messages = answer.error ? [answer] : answer.notes;
  assert.notEqual(messages.length, 0, `no fault in ${JSON.stringify(request).slice(0, 200)}`);
  return messages;
}

test('bad input gets messages that have a text, and whose arguments bring no English', async () => {
  const cases = [...TEXTS.map((text) => ['import', { text }]), ...LINKS.map((link) => ['move', link])];
  for (const [name, request] of cases) {
    for (const message of await messagesOf(name, request)) {
      const nepali = inNepali(message);
      assert.ok(!nepali.startsWith(unknownMessage), message.error ?? message.text);
      // The user's own text is quoted.
      assert.doesNotMatch(nepali.replace(/'.*'/s, ''), /[a-z]{2,} [a-z]{2,}|goat|tiger|undefined/);
    }
  }
});

test('causes are translated, and only counts change their digits', async () => {
  const [message] = await messagesOf('import', { text: '1. c3 (G11)' });
  assert.equal(inNepali(message),
    'यी गोलो कोष्ठकभित्रको कुरा टिप्पणीका रूपमा राखियो: G11 (यहाँको ढाँचामा a5): a5 खाली छैन। (दुवै पक्षका चाल गन्दा चाल १)');
});

test("the user's text is kept, even if it looks like a blank", async () => {
  const [message] = await messagesOf('state', { blocked: '{cause} $& 12' });
  assert.equal(inNepali(message), "BlockedGoats को मान draw वा loss हुनुपर्छ, '{cause} $& 12' होइन।");
});

test('a message with an unknown code is given in English, after a Nepali sentence', () => {
  const message = { error: 'c3: something new', code: 'something_new', arguments: {}, context: [{ code: 'in_move', arguments: { move: 'c3' } }] };
  assert.equal(inNepali(message), `${unknownMessage} c3: something new`);
});

testOnEach('errors and notes are shown in the language chosen', async (open) => {
  const page = await open('', { locale: 'ne' });
  await follow(page, 'screen=study&moves=a1');
  await sees(page, '#notice', 'a1 खाली छैन।');
  await page.click('#language');
  await sees(page, '#notice', 'a1 is occupied');
  await page.click('#language');
  await page.click('#paste');
  await page.fill('textarea', '1. c3 (');
  await page.click('#load');
  await sees(page, '#notes', nepaliMessages.unclosed_variation);
});
