// The two files that Emscripten compiles from protocol/api/wasm. tools/bundle.js maps `compiled` to their folder.
declare module 'compiled/module.js' {
  type Host = import('./host.js').Host;

  export interface Module {
    /** These two return their error as JSON, or '' on success. */
    speakBci(host: Host, tables: string): Promise<string> | string;
    serveQuestions(host: Host, tables: string): Promise<string> | string;
    /** Emscripten's file system. */
    FS: any;
    ENV: Record<string, string | undefined>;
  }

  export default function createModule(settings: {
    wasmBinary: ArrayBuffer | Uint8Array;
    preRun?: (module: Module) => void;
  }): Promise<Module>;
}

declare module 'compiled/module.wasm' {
  const address: string;
  export default address;
}
