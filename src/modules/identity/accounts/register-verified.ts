import type { Step } from '#platform/context';
import type { User } from '../tables';
import { insertUser, type Profile } from './insert-user';

/** Registers an address that a party we trust has verified. The member may still need an admin's approval. */
export async function registerVerified(
  step: Step,
  { email, ...profile }: Profile & { email: string },
): Promise<User> {
  // Anyone can register any address, so an unverified account's password must not carry over.
  await step.tx
    .deleteFrom('users')
    .where('email', '=', email)
    .where('emailVerifiedAt', 'is', null)
    .where('status', '=', 'pending')
    .execute();
  const { id } = await insertUser(step, { ...profile, email, passwordHash: null, isVerified: false });
  return step.tx
    .updateTable('users')
    .set({ emailVerifiedAt: step.clock.now() })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}
