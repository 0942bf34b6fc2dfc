import type { ReactNode } from 'react';
import type { Release } from '#contracts/releases';
import { Prose } from '~/ui/prose';
import { ReleaseSummary } from './release-summary';
import styles from './releases.module.css';

interface ReleaseHistoryProps {
  releases: Release[];
  renderExtra?: (release: Release) => ReactNode;
}

export function ReleaseHistory({ releases, renderExtra }: ReleaseHistoryProps): ReactNode {
  return (
    <ol aria-label="Releases" className={styles.history}>
      {releases.map((release) => (
        <li key={release.id} data-channel={release.channel}>
          <ReleaseSummary release={release} />
          {release.changelogHtml && <Prose html={release.changelogHtml} />}
          {renderExtra?.(release)}
        </li>
      ))}
    </ol>
  );
}
