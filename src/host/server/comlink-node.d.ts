// Comlink ships this adapter's types under another name than its ES module.
declare module 'comlink/dist/esm/node-adapter.mjs' {
  export { default } from 'comlink/dist/umd/node-adapter'
}
