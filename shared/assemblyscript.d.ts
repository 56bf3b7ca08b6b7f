/** The WebAssembly that scripts/lib/assemblyscript.mjs compiles a module to. */
declare module '*?assemblyscript' {
  export default function bytes(): Uint8Array<ArrayBuffer>;
}
