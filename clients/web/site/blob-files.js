// Lets the engine read stored tables as files, a few bytes at a time, without loading them.
// Emscripten's WORKERFS does that too, but it crashes the engine when the storage has been cleared.

const EIO = 29; // As Emscripten numbers it.

// A read from storage takes most of a millisecond however small it is, so each one takes in a whole
// page, and the last few pages of each file are kept.
const pageSize = 16384;
const pagesKept = 32;

/** @param {Blob} blob */
function pagesOf(blob) {
  const reader = new FileReaderSync();
  /** @type {Map<number, Int8Array>} The least recently used page comes first. */
  const kept = new Map();
  return (/** @type {number} */ start) => {
    const page = kept.get(start) ?? new Int8Array(reader.readAsArrayBuffer(blob.slice(start, start + pageSize)));
    kept.delete(start);
    if (kept.size === pagesKept) kept.delete([...kept.keys()][0]);
    kept.set(start, page);
    return page;
  };
}

/**
 * @param {any} FS Emscripten's file system.
 * @param {string} folder
 * @param {Map<string, Blob>} blobs By file name.
 */
export function mountBlobs(FS, folder, blobs) {
  FS.mkdir(folder);
  for (const [name, blob] of blobs) {
    const pageAt = pagesOf(blob);
    /**
     * A read stops at the end of a page, and the engine then asks for the rest.
     * @type {(stream: unknown, heap: Int8Array, offset: number, length: number, position: number) => number}
     */
    const read = (_, heap, offset, length, position) => {
      const skipped = position % pageSize;
      try {
        const bytes = pageAt(position - skipped).subarray(skipped, skipped + length);
        heap.set(bytes, offset);
        return bytes.length;
      } catch {
        throw new FS.ErrnoError(EIO);
      }
    };
    const file = FS.create(`${folder}/${name}`);
    file.usedBytes = blob.size;
    file.stream_ops = { ...file.stream_ops, read };
  }
}
