import { Box, MonitorOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Preview } from '#contracts/previews';
import { api } from '~/api/browser';
import { Dialog } from '~/ui/dialog';
import { Select } from '~/ui/field';
import { Stack } from '~/ui/layout';
import { Loaded } from '~/ui/loaded';
import { EmptyState } from '~/ui/states';
import { useResource } from '~/ui/use-resource';
import { loadScene } from './load-scene';
import styles from './preview.module.css';

interface PreviewDialogProps {
  productId: string;
  open: boolean;
  onClose: () => void;
}

const loading = (
  <>
    <div role="status" className={styles.stage}>
      Loading the preview…
    </div>
    <div className={styles.controls} />
  </>
);

export default function PreviewDialog({ productId, open, onClose }: PreviewDialogProps): ReactNode {
  return (
    <Dialog
      wide
      open={open}
      onClose={onClose}
      title="3D preview"
      description="Drag to turn, scroll or pinch to zoom."
    >
      <Previews productId={productId} />
    </Dialog>
  );
}

function hasWebGl(): boolean {
  const context = document.createElement('canvas').getContext('webgl2');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null;
}

function Previews({ productId }: { productId: string }): ReactNode {
  const [canDraw] = useState(hasWebGl);
  const [chosenId, setChosenId] = useState<string>();
  const previews = useResource(canDraw ? productId : null, (signal) =>
    api('GET /api/products/{id}/previews', { params: { id: productId }, signal }),
  );

  if (!canDraw) {
    return (
      <EmptyState icon={MonitorOff} title="This browser cannot show 3D">
        The preview needs WebGL, which is turned off or missing here. Turning on graphics acceleration, or
        another browser, usually helps.
      </EmptyState>
    );
  }
  return (
    <Stack gap={3}>
      <Loaded resource={previews} skeleton={loading}>
        {({ items }) => {
          const chosen = items.find(({ id }) => id === chosenId) ?? items[0];
          if (!chosen) return <EmptyState icon={Box} title="This product has no 3D preview at the moment" />;
          return (
            <>
              {items.length > 1 && (
                <Select
                  label="Model or build"
                  hideLabel
                  value={chosen.id}
                  onChange={({ target }) => setChosenId(target.value)}
                  options={items.map(({ id, name }, index) => ({
                    value: id,
                    label: `${name} (${index + 1} of ${items.length})`,
                  }))}
                />
              )}
              <ChosenPreview key={chosen.id} preview={chosen} />
            </>
          );
        }}
      </Loaded>
    </Stack>
  );
}

function ChosenPreview({ preview: { name, url } }: { preview: Preview }): ReactNode {
  const parts = useResource(url, (signal) => Promise.all([import('./viewer'), loadScene(url, signal)]));
  return (
    <Loaded resource={parts} skeleton={loading} errorTitle="The preview could not be loaded">
      {([{ Viewer }, scene]) => <Viewer name={name} scene={scene} />}
    </Loaded>
  );
}
