import { channelOf, versionKey } from '#contracts/release-rules';
import type { NewRelease, Release } from '#contracts/releases';
import { recordActivity } from '#modules/audit-log';
import { refreshListingAndBundles } from '#modules/listings';
import type { Actor } from '#platform/actor';
import { inTransaction, type Context, type Step } from '#platform/context';
import { invalidField } from '#platform/errors';
import { markdownToHtml } from '#platform/formatted-text';
import { newId } from '#platform/ids';
import { requireUnrestrictedFiles } from '../restrictions/require-unrestricted';
import { checkRelease } from './check-release';
import { replaceDependencies } from './dependencies';
import { describeRelease } from './describe-releases';
import { releaseCreated } from './events';
import { keepLooseFiles } from './loose-files';
import { lockForReleasing, requireReleaser } from './product-access';
import { withStagedFiles, type NewFile, type StagedFile } from './stage-files';

export async function createRelease(
  context: Context,
  actor: Actor,
  productId: string,
  input: NewRelease,
  files: NewFile[],
): Promise<Release> {
  await checkRelease(context.db, await requireReleaser(context.db, actor, productId), input);
  return withStagedFiles(context, files, (staged) => commitRelease(context, actor, productId, input, staged));
}

/** The release appears whole or not at all: its files are in storage before this one commit names them. */
export function commitRelease(
  context: Context,
  actor: Actor,
  productId: string,
  input: NewRelease,
  files: StagedFile[],
): Promise<Release> {
  const { version, channel = channelOf(version), changelog = '' } = input;
  const changelogHtml = markdownToHtml(changelog);

  return inTransaction(context, async (step) => {
    const product = await lockForReleasing(step, actor, productId);
    const { compatibility, dependencies } = await checkRelease(step.tx, product, input);
    await checkFiles(step, product.id, files);
    if (product.publishedAt) await requireUnrestrictedFiles(step.tx, product, files);

    const release = await step.tx
      .insertInto('releases')
      .values({
        id: newId('rel'),
        productId: product.id,
        version,
        versionKey: versionKey(version),
        channel,
        changelog,
        changelogHtml,
        ...compatibility,
        createdAt: step.clock.now(),
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    await step.tx
      .insertInto('releaseFiles')
      .values(files.map((file, position) => ({ ...file, position, releaseId: release.id })))
      .execute();
    await keepLooseFiles(
      step,
      files.map((file) => file.storageKey),
    );
    await replaceDependencies(step, release.id, dependencies);

    await recordActivity(step, {
      studioId: product.studioId,
      actorId: actor.userId,
      action: 'release.created',
      subject: { id: release.id, name: `${product.name} ${version}` },
    });
    await step.jobs.publish(step, releaseCreated, { releaseId: release.id });
    await refreshListingAndBundles(step, product.id);
    return describeRelease(step.tx, release);
  });
}

async function checkFiles({ tx }: Step, productId: string, files: StagedFile[]): Promise<void> {
  if (files.length === 0) throw invalidField('file', 'Add at least one file.');
  const editions = await tx.selectFrom('variants').select('id').where('productId', '=', productId).execute();
  const stranger = files
    .flatMap((file) => file.variantIds)
    .find((id) => !editions.some((each) => each.id === id));
  if (stranger) throw invalidField('variantIds', `"${stranger}" is not an edition of this product.`);
}
