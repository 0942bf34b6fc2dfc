export { backUp } from './back-up';
export { restore } from './restore';
export { refuseUnfinishedRestore } from './restore-target';
