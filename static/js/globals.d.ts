// What the build puts above the scripts of this folder.

declare function wasm_bindgen(options: { module_or_path: Uint8Array }): Promise<unknown>;
declare const gridwright: object;
declare const RELEASE: { version: string; hashes: Record<string, string> };
