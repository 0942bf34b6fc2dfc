import { createClient, type ApiClient } from '#contracts/client';

/** For event handlers and effects. The session cookie goes with every call. */
export const api: ApiClient = createClient((path, init) => fetch(path, init));
