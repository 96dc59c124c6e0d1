// What a Web Worker and a thread of Node.js share: each message is a line, or an object that startEngine makes an event.

/**
 * @param {(message: string | object) => void} post
 * @returns {(output: string | {fault: string}) => void}
 */
export const lineSender = (post) => (output) =>
  (typeof output === 'string' ? output.split('\n').forEach((line) => post(line)) : post({ event: 'refusal', ...JSON.parse(output.fault) }));

/**
 * Runs the engine until it quits or fails.
 * @param {() => Promise<import('compiled/module.js').Module>} load
 * @param {import('./host.js').Host} host
 * @param {string} tables
 * @returns {Promise<{code: string, error: string} | null>} The failure.
 */
export async function speakBci(load, host, tables) {
  let code = 'engine_not_loaded';
  try {
    const module = await load();
    code = 'engine_crashed';
    const fault = await module.speakBci(host, tables);
    return fault ? JSON.parse(fault) : null;
  } catch (error) {
    return { code, error: error instanceof Error ? error.message : String(error) };
  }
}
