// The two files that Emscripten compiles from protocol/api/wasm. tools/bundle.js maps `compiled` to their folder.
declare module 'compiled/module.js' {
  type Host = import('./host.js').Host;

  export interface Module {
    /** These three return their error as JSON, or '' on success. */
    loadWeights(packed: Uint8Array): string;
    speakBci(host: Host, tables: string): Promise<string> | string;
    serveQuestions(host: Host, tables: string): Promise<string> | string;
    /** Emscripten's file system. */
    FS: any;
    ENV: Record<string, string | undefined>;
  }

  export interface Settings {
    /** The code, unless `instantiateWasm` supplies it. */
    wasmBinary?: Uint8Array;
    instantiateWasm?: (imports: WebAssembly.Imports, use: (instance: WebAssembly.Instance) => void) => void;
    preRun?: (module: Module) => void;
  }

  export default function createModule(settings: Settings): Promise<Module>;
}

declare module 'compiled/module.wasm' {
  const address: string;
  export default address;
}
