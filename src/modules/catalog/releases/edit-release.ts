import { sql } from 'kysely';
import type { Release, ReleaseEdit } from '#contracts/releases';
import { recordActivity } from '#modules/audit-log';
import { refreshListingAndBundles } from '#modules/listings';
import type { Actor } from '#platform/actor';
import { inTransaction, type Context, type Step } from '#platform/context';
import { brokenRule, notFound } from '#platform/errors';
import { markdownToHtml } from '#platform/formatted-text';
import type { ProductRow } from '../tables';
import { compatibilityColumns, knownGameVersions } from './compatibility';
import { replaceDependencies, resolveDependencies } from './dependencies';
import { describeRelease } from './describe-releases';
import { releaseChanged } from './events';
import { holdsFileFor } from './find-releases';
import { lockForReleasing } from './product-access';
import type { ReleaseRow } from './tables';

export function editRelease(
  context: Context,
  actor: Actor,
  { productId, releaseId }: { productId: string; releaseId: string },
  edit: ReleaseEdit,
): Promise<Release> {
  const { changelog, channel, dependencies } = edit;
  const changelogHtml = changelog === undefined ? undefined : markdownToHtml(changelog);

  return inTransaction(context, async (step) => {
    const product = await lockForReleasing(step, actor, productId);
    const before = await step.tx
      .selectFrom('releases')
      .selectAll()
      .where('id', '=', releaseId)
      .where('productId', '=', product.id)
      .executeTakeFirst();
    if (!before) throw notFound('Release');
    if (before.held && edit.withdrawn !== undefined) {
      throw brokenRule(
        'RELEASE_HELD',
        'This release is held. Only a moderator can let it through to buyers.',
      );
    }

    const { withdrawn = before.withdrawnAt !== null } = edit;
    if (withdrawn && !before.withdrawnAt) await requireAnotherRelease(step, product, releaseId);
    const release = await step.tx
      .updateTable('releases')
      .set({
        channel,
        changelog,
        changelogHtml,
        ...compatibilityColumns(edit, await knownGameVersions(step.tx)),
        withdrawnAt: withdrawn ? (before.withdrawnAt ?? step.clock.now()) : null,
      })
      .where('id', '=', releaseId)
      .returningAll()
      .executeTakeFirstOrThrow();
    if (dependencies) {
      await replaceDependencies(step, releaseId, await resolveDependencies(step.tx, product, dependencies));
    }

    await recordActivity(step, {
      studioId: product.studioId,
      actorId: actor.userId,
      action: actionBetween(before, release),
      subject: { id: releaseId, name: `${product.name} ${release.version}` },
    });
    await step.jobs.publish(step, releaseChanged, { releaseId });
    await refreshListingAndBundles(step, product.id);
    return describeRelease(step.tx, release);
  });
}

function actionBetween(before: ReleaseRow, after: ReleaseRow): `release.${string}` {
  if (after.withdrawnAt && !before.withdrawnAt) return 'release.withdrew';
  if (before.withdrawnAt && !after.withdrawnAt) return 'release.restored';
  return 'release.edited';
}

/** Withdrawing must not leave an edition that is on sale, or that somebody owns, with nothing to download. */
async function requireAnotherRelease({ tx }: Step, product: ProductRow, releaseId: string): Promise<void> {
  const stranded = await tx
    .selectFrom('variants')
    .select('name')
    .where('productId', '=', product.id)
    .where(
      sql<boolean>`(${product.visible} and variants.visible and variants.retired_at is null or exists (
        select from entitlements
        where product_id = variants.product_id and variant_id = variants.id and revoked_at is null))`,
    )
    .where(
      sql<boolean>`array[${releaseId}]::text[] = array(
        select id::text from releases
        where product_id = variants.product_id and withdrawn_at is null and ${holdsFileFor(sql`array[variants.id]`)})`,
    )
    .executeTakeFirst();
  if (stranded) {
    throw brokenRule(
      'LAST_RELEASE',
      'Buyers would be left with nothing to download. Add another release before you withdraw this one.',
      { data: { edition: stranded.name } },
    );
  }
}
