// Constants that tools/make-site.js puts into the scripts as it bundles them.
interface TablePart {
  /** Its name in the browser's storage, from which table-files.js makes its address. It changes when the content does. */
  name: string;
  size: number;
  crc: number;
}

interface TableFile {
  name: string;
  parts: TablePart[];
  /** As block-index.js describes it. */
  index: TablePart;
}

declare const BUILT: {
  worker: string;
  partWorker: string;
  board3d: { name: string; size: number };
  weights: { name: string; size: number; crc: number };
  tables: TableFile[];
  /** In Base64, by file name. */
  differences: Record<string, string>;
  filesInWholeGame: number;
  precache: { url: string; revision: string | null; integrity?: string }[];
};
