// The entry for development servers. Before Vite 8, `vite dev` moves a dependency's script away from the files that
// it names, unless the entry has an extension such as this one. There is no JSX here.
export * from './index.mjs';
