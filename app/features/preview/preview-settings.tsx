import { useEffect, type ReactNode } from 'react';
import type { Previews } from '#contracts/previews';
import { api } from '~/api/browser';
import { Card } from '~/ui/card';
import { Switch } from '~/ui/field';
import { Section, Stack } from '~/ui/layout';
import { Loaded } from '~/ui/loaded';
import { Picture } from '~/ui/picture';
import { toast } from '~/ui/toast';
import { useAction } from '~/ui/use-action';
import { useResource } from '~/ui/use-resource';
import { PreviewButton } from './preview-button';
import styles from './preview.module.css';

const POLL_MILLISECONDS = 2000;

interface PreviewSettingsProps {
  productId: string;
  /** Changes whenever the releases or the gallery do. */
  version: string;
}

export function PreviewSettings({ productId, version }: PreviewSettingsProps): ReactNode {
  const params = { id: productId };
  const previews = useResource(
    `${productId}/${version}`,
    (signal) => api('GET /api/products/{id}/previews', { params, signal }),
    { keepPrevious: true },
  );
  const switching = useAction(async (enabled: boolean) => {
    previews.set(await api('PUT /api/products/{id}/previews', { params, body: { enabled } }));
    toast(`3D preview turned ${enabled ? 'on' : 'off'}`);
  });

  const { data, loading, reload } = previews;
  useEffect(() => {
    if (!data?.pending || loading) return undefined;
    const timer = setTimeout(reload, POLL_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [data, loading, reload]);

  return (
    <Section title="3D preview" description="Made from the models and builds in your latest release.">
      <Card>
        <Loaded resource={previews}>
          {(current) => (
            <Stack>
              <Switch
                label="Let buyers turn it in 3D"
                hint="They get its shape, textures and motion, but never your files, block ids or configs. A change here applies at once."
                error={switching.error?.message}
                checked={current.enabled}
                onChange={({ target }) => switching.run(target.checked)}
              />
              {current.enabled && (
                <div className={styles.summary}>
                  <p role="status">{summaryOf(current)}</p>
                  {current.items.length > 0 && <PreviewButton productId={productId} />}
                </div>
              )}
              {current.renderedPicture && (
                <div className={styles.cover}>
                  <Picture src={current.renderedPicture} alt="The rendered cover" sizes="160px" />
                  <p className="muted">
                    This rendered picture is the cover until you add one to the gallery.
                  </p>
                </div>
              )}
            </Stack>
          )}
        </Loaded>
      </Card>
    </Section>
  );
}

function summaryOf({ pending, items }: Previews): string {
  if (pending) return 'Preparing the preview…';
  if (items.length === 0) return 'Nothing to show yet: the release that buyers get has no model or build.';
  return `Shows ${new Intl.ListFormat('en').format(items.map(({ name }) => name))}.`;
}
