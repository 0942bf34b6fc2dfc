import { dropRunDatabases, ensureTemplate } from './databases';

export const setup = () => ensureTemplate();
export const teardown = () => dropRunDatabases();
