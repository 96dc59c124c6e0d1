import { startEngine, type Engine } from 'baghchal-engine';

const engine: Engine = startEngine();
engine.onmessage = ({ data }) => (document.getElementById('move')!.textContent = data.split(' ')[1]);
engine.postMessage('position startpos moves c5\ngo depth 5');
// @ts-expect-error: a command is text.
const wrong = () => engine.postMessage(5);
