import { operationsEndpoints } from '#contracts/operations';
import { implement } from '#platform/http/route';
import { listTroubledJobs } from '#platform/jobs/troubled';
import { checkService } from './check-service';
import { describeSetup } from './describe-setup';
import { retryJobs } from './retry-jobs';
import { sendTestMail } from './send-test-mail';

export const routes = implement(operationsEndpoints, {
  'GET /api/admin/setup': (context, { request }) => describeSetup(context, request),
  'POST /api/admin/setup/checks': (context, { body }) => checkService(context, body.service),
  'POST /api/admin/setup/test-mail': (context, { actor }) => sendTestMail(context, actor),
  'GET /api/admin/jobs': ({ db }, { query }) => listTroubledJobs(db, query),
  'POST /api/admin/jobs/retry': (context, { actor, body }) => retryJobs(context, actor, body.id),
});
