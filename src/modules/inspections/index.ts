export { fileInspectedLate } from './events';
export { runReader } from './reader/run-reader';
export { storedSource } from './reader/stored-source';
