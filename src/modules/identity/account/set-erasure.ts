import type { Step } from '#platform/context';

/** Sets when the member is to be erased, or with null calls it off. Gives their email address. */
export async function setErasure({ tx, clock }: Step, userId: string, eraseAt: Date | null): Promise<string> {
  const { email } = await tx
    .updateTable('users')
    .set({ eraseAt, updatedAt: clock.now() })
    .where('id', '=', userId)
    .returning('email')
    .executeTakeFirstOrThrow();
  return email;
}
