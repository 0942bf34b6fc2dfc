import type { CSSProperties, ReactNode } from 'react';
import { classNames } from './class-names';
import { Stack } from './layout';
import styles from './skeleton.module.css';

type SkeletonProps = Pick<CSSProperties, 'width' | 'height'> & { className?: string };

export function Skeleton({ width, height, className }: SkeletonProps): ReactNode {
  return <span className={classNames(styles.skeleton, className)} style={{ width, height }} />;
}

export function SkeletonList({
  rows = 3,
  height = '3.5rem',
}: {
  rows?: number;
  height?: CSSProperties['height'];
}): ReactNode {
  return (
    <Stack gap={3} role="status" aria-label="Loading">
      {Array.from({ length: rows }, (_, row) => (
        <Skeleton key={row} height={height} />
      ))}
    </Stack>
  );
}
