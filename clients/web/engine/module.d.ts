// What Emscripten makes of protocol/api/wasm. The bundler is told where the two files are.
declare module 'compiled/module.js' {
  interface Host {
    send(message: any): void;
    take(): unknown;
    arrival(): Promise<void>;
    pause(): Promise<void>;
  }

  export interface Module {
    /** These two end with the cause of their failure, or with ''. */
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
