// The backend under baghchal-web: questions go over HTTP.

/** @type {import('./api.js').Backend} */
export const server = {
  outageKey: 'offline',
  ready: async () => {},
  prepare: async () => {},
  restart() {},
  async send(name, body, signal) {
    const headers = { 'Content-Type': 'application/json' };
    const response = await fetch(`api/${name}`, { method: 'POST', headers, body, signal });
    if (response.status === 503) throw new Error('The server is busy');
    return { ok: response.ok, body: await response.text() };
  },
};
