import type { ReactNode } from 'react';
import { Stack } from '~/ui/layout';
import { Comments } from './comments';
import { Reviews } from './reviews';

export function Interactions({ productId }: { productId: string }): ReactNode {
  return (
    <Stack key={productId} gap={7}>
      <Reviews productId={productId} />
      <Comments productId={productId} />
    </Stack>
  );
}
