import type { ReactNode } from 'react';
import { splitList } from '#contracts/comma-list';
import { channelOf, isVersion, type ReleaseChannel } from '#contracts/release-rules';
import type { Release, Requirement } from '#contracts/releases';
import type { Platform } from '#contracts/taxonomy';
import { api } from '~/api/browser';
import { Button } from '~/ui/button';
import { TextArea, TextField } from '~/ui/field';
import { Form } from '~/ui/form';
import { Row } from '~/ui/layout';
import { SegmentedControl } from '~/ui/segmented-control';
import { useForm } from '~/ui/use-form';
import { GameVersionField, PlatformField } from './compatibility-fields';
import { DependencyFields, toDependencyInput } from './dependency-fields';
import styles from './release-form.module.css';
import { UploadFields, type EditionChoice } from './upload-fields';
import { useFileUploads } from './use-file-uploads';

interface Values {
  /** Holds nothing: it gives complaints about the files their place in the form. */
  files?: undefined;
  version: string;
  /** Follows the version until it is chosen. */
  channel: ReleaseChannel | null;
  changelog: string;
  platforms: Platform[];
  gameVersions: string;
  dependencies: Requirement[];
}

interface ReleaseFormProps {
  productId: string;
  editions: EditionChoice[];
  /** The release to edit. Without it, the form makes a new one. */
  release?: Release;
  /** A new release starts from this one's compatibility and dependencies. */
  previous?: Release;
  onSaved: (release: Release) => void;
  onCancel?: () => void;
}

const channelOptions = [
  { value: 'stable', label: 'Stable' },
  { value: 'beta', label: 'Beta' },
] as const;

export function ReleaseForm({
  productId,
  editions,
  release,
  previous,
  onSaved,
  onCancel,
}: ReleaseFormProps): ReactNode {
  const files = useFileUploads(productId);
  const model = release ?? previous;
  const form = useForm<Values>({
    initial: {
      files: undefined,
      version: release?.version ?? (previous ? '' : '1.0.0'),
      channel: release?.channel ?? null,
      changelog: release?.changelog ?? '',
      platforms: model?.platforms ?? [],
      gameVersions: model?.gameVersions.join(', ') ?? '',
      dependencies: model?.dependencies ?? [],
    },
    validate: ({ version }) => ({
      files: release || files.uploads.length > 0 ? undefined : 'Add at least one file.',
      version: isVersion(version.trim()) ? undefined : 'Start with a number, like 1.2.0 or 2.0-beta.1.',
    }),
    submit: async (values) => onSaved(await save(values)),
  });
  const { values, errors, set } = form;

  async function save({ version, channel, gameVersions, dependencies, ...rest }: Values): Promise<Release> {
    const body = {
      ...rest,
      channel: channel ?? undefined,
      gameVersions: splitList(gameVersions),
      dependencies: toDependencyInput(dependencies),
    };
    if (release) {
      const params = { id: productId, releaseId: release.id };
      return api('PATCH /api/products/{id}/releases/{releaseId}', { params, body });
    }
    const params = { id: productId };
    await api('POST /api/products/{id}/releases/check', { params, body: { ...body, version } });
    return api('POST /api/products/{id}/releases/from-uploads', {
      params,
      body: { ...body, version, files: await files.finish() },
    });
  }

  function cancel(): void {
    for (const { file } of files.uploads) files.remove(file);
    onCancel?.();
  }

  return (
    <Form form={form} aria-label={release ? `Edit release ${release.version}` : 'New release'}>
      {!release && (
        <UploadFields
          files={files}
          editions={editions}
          error={errors.files}
          onAdded={() => set('files', undefined)}
        />
      )}
      <Row align="start">
        <TextField
          label="Version"
          className={styles.grow}
          placeholder={previous && `The last was ${previous.version}`}
          disabled={release !== undefined}
          {...form.field('version')}
        />
        <div className={styles.besideField}>
          <SegmentedControl
            label="Channel"
            options={channelOptions}
            value={values.channel ?? channelOf(values.version)}
            onChange={(channel) => set('channel', channel)}
          />
        </div>
      </Row>
      <TextArea
        label="Changelog"
        hint="Markdown: lists, **bold**, `code` and links."
        {...form.field('changelog')}
      />
      <PlatformField chosen={values.platforms} onChange={(chosen) => set('platforms', chosen)} />
      <GameVersionField
        value={values.gameVersions}
        error={errors.gameVersions}
        onChange={(text) => set('gameVersions', text)}
      />
      <DependencyFields
        productId={productId}
        value={values.dependencies}
        error={errors.dependencies}
        onChange={(dependencies) => set('dependencies', dependencies)}
      />
      <Row gap={2} justify="end">
        {onCancel && <Button onClick={cancel}>Cancel</Button>}
        <Button type="submit" variant="primary" pending={form.pending}>
          {release ? 'Save release' : 'Add release'}
        </Button>
      </Row>
    </Form>
  );
}
