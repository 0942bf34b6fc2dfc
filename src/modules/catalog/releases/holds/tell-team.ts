import type { HoldStatus } from '#contracts/release-holds';
import { roleHasRight } from '#contracts/rights';
import { notify } from '#modules/notifications';
import type { Step } from '#platform/context';

export interface HoldSubject {
  releaseId: string;
  productId: string;
  studioId: string;
  /** The product's name and the version. */
  name: string;
}

const outcomes: Record<HoldStatus, string> = {
  waiting: 'is held for review',
  approved: 'is approved',
  rejected: 'was rejected',
};

/** Tells those in the studio who make its releases. */
export async function tellTeam(
  step: Step,
  subject: HoldSubject,
  status: HoldStatus,
  body: string,
): Promise<void> {
  const { releaseId, productId, studioId, name } = subject;
  const team = await step.tx
    .selectFrom('studioMembers')
    .select(['userId', 'role'])
    .where('studioId', '=', studioId)
    .execute();
  await notify(step, {
    userIds: team.filter(({ role }) => roleHasRight(role, 'releases')).map(({ userId }) => userId),
    kind: 'decision',
    key: `release-${status}:${releaseId}`,
    title: `${name} ${outcomes[status]}`,
    body,
    url: `/studio-dashboard/${studioId}/products/${productId}`,
    isTransactional: status === 'rejected',
  });
}
