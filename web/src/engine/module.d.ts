// What web/build has made; vite.config.ts says where it lies.

declare module "#engine" {
  export interface Exports {
    HEAPU8: Uint8Array;
    UTF8ToString(address: number): string;
    _reserve(bytes: number): number;
    _keep_file(nameBytes: number): void;
    _forget_files(): void;
    _answer(): number;
    _attachment(): number;
    _attachment_size(): number;
  }
  export default function create(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<Exports>;
}

declare module "#licences" {
  const text: string;
  export default text;
}

declare module "#packed-engine" {
  const dataUrl: string;
  export default dataUrl;
}
