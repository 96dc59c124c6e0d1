import { startEngine } from 'baghchal-engine';

const engine = startEngine();
engine.onmessage = ({ data }) => console.log(data);
engine.onerror = ({ code }) => console.log('error', code);
engine.addEventListener('refusal', ({ code }) => console.log('refusal', code));
for (const command of ['position startpos moves a1', 'position startpos moves c5', 'go depth 8']) engine.postMessage(command);
