import { adminQueueEndpoints } from '#contracts/admin-queues';
import { implement } from '#platform/http/route';
import { countWaiting } from './count-waiting';

export const routes = implement(adminQueueEndpoints, {
  'GET /api/admin/waiting': ({ db }, { actor }) => countWaiting(db, actor),
});
