// Constants that tools/make-site.js puts into the scripts as it bundles them.
interface TablePart {
  /** Its name in the site's folder of tables. It changes when the content does. */
  name: string;
  size: number;
  crc: number;
}

interface TableFile {
  name: string;
  parts: TablePart[];
}

declare const BUILT: {
  worker: string;
  partWorker: string;
  board3d: { name: string; size: number };
  weights: { name: string; size: number; crc: number };
  tables: TableFile[];
  filesInWholeGame: number;
  precache: { url: string; revision: string | null; integrity?: string }[];
};
