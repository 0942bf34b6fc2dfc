import type { Context } from '#platform/context';
import { admin, buyer, ensureMember } from './shop/members';
import { hasLeftApplication, hireTeammate, leaveApplication } from './shop/open-studios';
import { stockShelves } from './shop/stock-shelves';

/**
 * Fills the demo shop through the same use cases as its pages. The server must be listening, for the
 * sandbox's sake, and its workers not yet started, or they would date the past's orders today.
 * Every step skips what is already there, so a fill that was killed carries on at the next start.
 */
export async function fillDemo(context: Context, report: (line: string) => void): Promise<void> {
  // The waiting application is made last, so it also says that all the rest is done.
  if (await hasLeftApplication(context)) return;

  report('Filling the demo shop. This happens only once.');
  await ensureMember(context, buyer);
  const shelves = await stockShelves(context, await ensureMember(context, admin), report);
  const [creatorsStudio] = shelves.studios;
  if (creatorsStudio) await hireTeammate(context, creatorsStudio);
  await leaveApplication(context);
}
