// The engine as one script, for a Web Worker or for Node.js.
import { runInNode } from './in-node.js';
import { runInThread } from './in-thread.js';
import { runInWorker } from './in-worker.js';

if ('importScripts' in globalThis) {
  runInWorker();
} else {
  const { parentPort, workerData } = require('node:worker_threads');
  if (parentPort && workerData === 'baghchal-engine') runInThread(parentPort);
  else runInNode();
}
