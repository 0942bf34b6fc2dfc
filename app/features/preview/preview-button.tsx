import { Rotate3d } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Button } from '~/ui/button';

const PreviewDialog = lazy(() => import('./preview-dialog'));

export function PreviewButton({ productId }: { productId: string }): ReactNode {
  const [state, setState] = useState<'unused' | 'open' | 'closed'>('unused');
  return (
    <>
      <Button icon={Rotate3d} aria-haspopup="dialog" onClick={() => setState('open')}>
        View in 3D
      </Button>
      {state !== 'unused' && (
        <Suspense>
          <PreviewDialog productId={productId} open={state === 'open'} onClose={() => setState('closed')} />
        </Suspense>
      )}
    </>
  );
}
