// The package's main file is CommonJS inside a package of modules, which Node refuses to load.
declare module 'molangjs/dist/molang.esm.js' {
  export { default } from 'molangjs';
}
