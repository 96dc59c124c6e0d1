// BCI in a thread that startEngine has started under Node.js. package/node.mjs is the other side.
import { Host } from './host.js';
import { loadInNode, pauseInNode } from './in-node.js';
import { lineSender, speakBci } from './speak.js';

/** @param {import('node:worker_threads').MessagePort} port */
export async function runInThread(port) {
  let commandsDone = 0;
  const host = new Host(lineSender((message) => port.postMessage(message)), pauseInNode, () => port.postMessage({ commandsDone }));
  port.on('message', (command) => {
    commandsDone += 1;
    host.post(`${command}\n`);
  });
  const failure = await speakBci(loadInNode, host, 'auto');
  if (failure) port.postMessage({ event: 'error', ...failure });
  port.close();
}
