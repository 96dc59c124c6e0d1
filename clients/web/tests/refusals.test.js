// The Nepali catalogue is keyed by the engine's English, so these tests keep the two in step.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { nepaliRefusals, unknownRefusal } from '../page/text/nepali-refusals.js';
import { refusalInNepali } from '../page/text/refusals.js';
import { startServer } from './support.js';

const server = await startServer();
after(server.stop);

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
  // Pasted text
  '', 'hello', 'hello\n1. c3', `${SLIDING}\n1. c3`, 'c3\na1b1\nc3 a1b1', 'c3 a1b1\nc4 e1d1', 'c3 a1b1\nc4 e1d1 c5 a5a4',
  '{"fen": }', '{"a": 1}', 'fen,a\n,1', 'fen,a\n"1', `{"fen": "${BOARD} g 20 0", "moves": "a1"}`, '\0\0', '\ud800',
  // Limits
  'a'.repeat(1 << 20), 'hello\n'.repeat(30), '1. c3 *\n'.repeat(101), '[Site "a"]\n'.repeat(1001),
  `${SLIDING} moves ${SHUFFLE.repeat(501)}`, `1. ${'c3 '.repeat(200_001)}`,
  'a\0'.repeat(256) + 'a'.repeat(800_000), // It is read as UTF-16, and grows past the limit of a line.
];

const LINKS = [
  { start: 'moves' }, { start: 'hello' }, { pgn: '1. c3 * 1. c4' }, { ply: '1' }, { blocked: 'q' }, { repetition: 'q' },
  { limit: 'q' }, { level: 'q' }, { start: CAPTURED }, { start: SLIDING, moves: SHUFFLE.repeat(501) },
];

// These need a slow network, a rare seed, or a text so long that only the WebAssembly engine takes it.
const NOT_PROVOKED = [
  'the request did not arrive within 5 seconds',
  'this seed gives no puzzle: 100 games gave no further puzzle of this kind and grade',
  'the game is longer than 4 MiB',
  'the game is longer than 100,000 plies, so another starts here',
];

async function messagesOf(name, request) {
  const { error, notes = [] } = await server.ask(name, request);
  const messages = error ? [error] : notes.map((note) => note.text);
  assert.notEqual(messages.length, 0, `no fault in ${JSON.stringify(request).slice(0, 200)}`);
  return messages;
}

const escaped = (text) => text.replace(/[.*+?^$()[\]|\\]/g, '\\$&');
const patternOf = (template) => new RegExp(escaped(template).replace(/\{\w+\}/g, '.*'));

test('bad input reaches every entry, and every message has one', async () => {
  const messages = [...NOT_PROVOKED, ...await messagesOf('puzzle', { seed: 'q' })];
  for (const text of TEXTS) messages.push(...await messagesOf('import', { text }));
  for (const link of LINKS) messages.push(...await messagesOf('move', link));

  assert.deepEqual(messages.filter((message) => refusalInNepali(message).startsWith(unknownRefusal)), []);
  const isReached = ([english, nepali]) =>
    messages.some((message) => patternOf(english).test(message) && patternOf(nepali).test(refusalInNepali(message)));
  assert.deepEqual(Object.entries(nepaliRefusals).filter((entry) => !isReached(entry)), []);
});

test('each translation has the blanks of its key, and no English phrase', () => {
  const blanksOf = (template) => template.match(/\{\w+\}/g)?.sort();
  for (const [english, nepali] of Object.entries(nepaliRefusals)) {
    assert.deepEqual(blanksOf(nepali), blanksOf(english), english);
    assert.doesNotMatch(nepali, /\b[a-z]+ [a-z]+\b/);
  }
});

test('causes are translated, and only counts change their digits', async () => {
  const [message] = await messagesOf('import', { text: '1. c3 (G11)' });
  assert.equal(refusalInNepali(message),
    'यी गोलो कोष्ठकभित्रको कुरा टिप्पणीका रूपमा राखियो: G11 (यहाँको ढाँचामा a5): a5 खाली छैन। (दुवै पक्षका चाल गन्दा चाल १)');
});

test("the user's text is kept, even if it looks like a message", async () => {
  for (const text of ['a1: a1 is occupied (ply 1)', "q' is taken for a title", '{cause} $& 12', ...Object.keys(nepaliRefusals)]) {
    const [message] = await messagesOf('state', { blocked: text });
    assert.equal(refusalInNepali(message), `BlockedGoats को मान draw (बराबरी) वा loss (हार) हुनुपर्छ, '${text}' होइन।`);
    assert.equal(refusalInNepali(`'${text}' is taken for a title`), `'${text}' लाई शीर्षक मानियो।`);
  }
});

test('an unknown message or cause is given in English, after a Nepali sentence', () => {
  for (const message of ['something new', 'c3: something new (ply 1)']) {
    assert.equal(refusalInNepali(message), `${unknownRefusal} ${message}`);
  }
});

// Phrases in the C++ that are no message, or that no request from the page can bring about.
const NEVER_SHOWN = [
  // The page sends well-formed requests, and waits for a busy engine.
  'there is no field ', '; there are ', 'there is no question ', 'the field ', ' must be a string or a number',
  "name the move to explain, in the field 'move'", 'it is nested more than ', 'the engine is busy',
  // For the command line.
  'the fen is taken as it stands, and the moves beside it are not played', 'it is larger than 4 GiB',
  'The game goes on', ' are to move', '    Goats in hand: ', '    Goats captured: ',
  'Draw: the same position stands for the third time', 'Draw: the limit of moves without a placement or capture is reached',
  // Names for programs.
  'tigers captures', 'goats trapped', 'draw blocked', 'tigers blocked', 'draw repetition', 'draw limit',
  'none in hand', 'no piece', 'still placing', 'nothing to jump', 'from position', 'early placement', 'late placement',
];

test('the catalogue has every phrase in the C++ that reads a request', () => {
  const phrases = ['api', 'notation', 'records', 'text'].flatMap((name) => {
    const folder = new URL(`../../${name}/`, import.meta.url);
    return readdirSync(folder).filter((file) => /\.(cpp|h)$/.test(file)).flatMap((file) => {
      // Comments and character literals are matched too, to skip the quotes in them.
      const tokens = readFileSync(new URL(file, folder), 'utf8').matchAll(/\/\/.*|'(?:\\.|[^\\])'|"((?:\\.|[^"\\\n])*)"/g);
      return [...tokens].map((token) => token[1]?.replaceAll('\\"', '"') ?? '').filter((text) => /[a-z] [a-z]/i.test(text));
    });
  });
  const known = [...Object.keys(nepaliRefusals), ...NEVER_SHOWN];
  assert.deepEqual(phrases.filter((phrase) => !known.some((sentence) => sentence.includes(phrase.replace(/^: /, '')))), []);
});
