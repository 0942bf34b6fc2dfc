export { ensureTemplate as setup } from './databases';
