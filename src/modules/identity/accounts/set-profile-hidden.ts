import type { Step } from '#platform/context';

export async function setProfileHidden({ tx }: Step, id: string, isProfileHidden: boolean): Promise<void> {
  await tx.updateTable('users').set({ isProfileHidden }).where('id', '=', id).execute();
}
