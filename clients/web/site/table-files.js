// What the site's folder of tables holds. tools/split-tables.js makes it.

/**
 * GitHub Pages and other hosts compress a file unless its type says that it is compressed already, and a range of a
 * compressed file is useless. So every file there is named as an archive, though none is one.
 * @param {string} name
 */
export const addressOf = (name) => `tables/${name}.zip`;

/** A small file, for finding out whether the host serves ranges before asking for one of a large file. */
export const rangeTest = { name: 'range-test', text: Array.from({ length: 600 }, (_, number) => number).join(' ') };
