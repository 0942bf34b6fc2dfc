import { randomInt } from 'node:crypto';
import type { SiteRole } from '#contracts/rights';
import { loginErrorCodes } from '#contracts/sign-in-rules';
import type { Step } from '#platform/context';
import { brokenRule } from '#platform/errors';
import { newId } from '#platform/ids';
import type { User } from '../tables';

export const DEFAULT_NICKNAME = 'User Name';

interface NewUser {
  email: string;
  passwordHash: string | null;
  nickname: string;
  isVerified: boolean;
  siteRole?: SiteRole;
  photoId?: string;
  coverId?: string;
}

export async function insertUser({ tx, clock }: Step, { isVerified, ...user }: NewUser): Promise<User> {
  const now = clock.now();
  const plainSlug = slugOf(user.nickname);
  for (let slug = plainSlug; ; slug = `${plainSlug}-${randomInt(1000, 1_000_000)}`) {
    const inserted = await tx
      .insertInto('users')
      .values({
        ...user,
        id: newId('usr'),
        slug,
        status: isVerified ? 'active' : 'pending',
        emailVerifiedAt: isVerified ? now : null,
        createdAt: now,
        updatedAt: now,
      })
      .onConflict((conflict) => conflict.doNothing())
      .returningAll()
      .executeTakeFirst();
    if (inserted) return inserted;
    const holder = await tx
      .selectFrom('users')
      .select('id')
      .where('email', '=', user.email)
      .executeTakeFirst();
    if (holder) {
      throw brokenRule(
        loginErrorCodes.emailAlreadyExists,
        'This address has an account already. Sign in instead.',
      );
    }
  }
}

function slugOf(nickname: string): string {
  const words = nickname
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return words?.join('-') ?? 'member';
}
