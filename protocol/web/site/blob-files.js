// Lets the engine read stored tables as files, a few bytes at a time, without loading them.
// Emscripten's WORKERFS does that too, but it crashes the engine when the storage has been cleared.

const EIO = 29; // As Emscripten numbers it.

/**
 * @param {any} FS Emscripten's file system.
 * @param {string} folder
 * @param {Map<string, Blob>} blobs By file name.
 */
export function mountBlobs(FS, folder, blobs) {
  const reader = new FileReaderSync();
  FS.mkdir(folder);
  for (const [name, blob] of blobs) {
    /** @type {(stream: unknown, heap: Int8Array, offset: number, length: number, position: number) => number} */
    const read = (_, heap, offset, length, position) => {
      try {
        const bytes = new Int8Array(reader.readAsArrayBuffer(blob.slice(position, position + length)));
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
