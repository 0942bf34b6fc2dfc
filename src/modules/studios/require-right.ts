import {
  roleHasRight,
  roleNames,
  survivesSuspension,
  type StudioRight,
  type StudioRole,
} from '#contracts/rights';
import type { Actor } from '#platform/actor';
import type { Database } from '#platform/database/types';
import { brokenRule, forbidden, notFound } from '#platform/errors';

/** Refuses a caller who lacks the right in this studio, and gives their role. Site staff get no pass. */
export async function requireRight(
  db: Database,
  actor: Actor,
  studioId: string,
  right: StudioRight,
): Promise<StudioRole> {
  const standing = await db
    .selectFrom('studios')
    .leftJoin('studioMembers', (join) =>
      join.onRef('studioMembers.studioId', '=', 'studios.id').on('studioMembers.userId', '=', actor.userId),
    )
    .select(['studios.status', 'studioMembers.role'])
    .where('studios.id', '=', studioId)
    .executeTakeFirst();
  if (!standing) throw notFound('Studio');

  const { role, status } = standing;
  if (!role) throw forbidden("You are not on this studio's team.");
  if (!roleHasRight(role, right))
    throw forbidden(`Your role in this studio (${roleNames[role]}) does not allow this.`);
  if (status === 'suspended' && !survivesSuspension(right)) {
    throw brokenRule('STUDIO_SUSPENDED', 'This studio is suspended.', { status: 403 });
  }
  return role;
}

/** Null for someone who is not on the team. */
export async function findRole(db: Database, userId: string, studioId: string): Promise<StudioRole | null> {
  const member = await db
    .selectFrom('studioMembers')
    .select('role')
    .where('studioId', '=', studioId)
    .where('userId', '=', userId)
    .executeTakeFirst();
  return member?.role ?? null;
}
