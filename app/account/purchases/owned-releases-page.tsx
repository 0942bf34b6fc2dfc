import { ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Purchase } from '#contracts/library/library';
import type { Page as PageOf, Paging } from '#contracts/paging';
import type { Release } from '#contracts/releases/releases';
import { FileLinks } from '~/common/releases/file-links';
import { ReleaseHistory } from '~/common/releases/release-history';
import { Requirements } from '~/common/releases/requirements';
import { useFit } from '~/common/servers/use-fit';
import { useServers } from '~/common/servers/use-servers';
import { Badge } from '~/ui/badge';
import { LinkButton } from '~/ui/button';
import { Card } from '~/ui/card';
import { Page, PageHeader } from '~/ui/layout';
import { Pagination } from '~/ui/pagination';
import { NothingToDownload } from '~/common/releases/download-button';
import { MarksNote } from './marks-note';
import styles from './purchases.module.css';

interface OwnedReleasesPageProps {
  purchase: Purchase;
  releases: PageOf<Release>;
  paging: Paging;
}

export function OwnedReleasesPage({ purchase, releases, paging }: OwnedReleasesPageProps): ReactNode {
  return (
    <Page width="medium">
      <PageHeader
        eyebrow={<Link to="/purchases">My Purchases</Link>}
        title={purchase.name}
        help="/help/buyers/buying"
        description={`Every release by ${purchase.vendor.name}, highest version first.`}
        actions={
          purchase.orderId && (
            <LinkButton to={`/orders/${purchase.orderId}`} icon={ReceiptText}>
              Receipt
            </LinkButton>
          )
        }
      />
      <Card>
        {releases.total === 0 ? (
          <NothingToDownload />
        ) : (
          <ReleaseHistory
            releases={releases.items}
            reachesFirst={paging.offset + releases.items.length >= releases.total}
            renderExtra={(release) => <Downloads release={release} />}
          />
        )}
      </Card>
      {releases.total > 0 && <MarksNote />}
      <Pagination total={releases.total} {...paging} />
    </Page>
  );
}

function Downloads({ release }: { release: Release }): ReactNode {
  const { chosen } = useServers();
  const fit = useFit(chosen, release.productId).data;
  const isAdvised = fit?.verdict === 'works' && fit.version === release.version;
  return (
    <>
      {isAdvised && (
        <p>
          <Badge tone="success">Use this release on {chosen?.name}</Badge>
        </p>
      )}
      {release.dependencies.length > 0 && (
        <div className={styles.note}>
          <strong>Requires</strong>
          <Requirements dependencies={release.dependencies} />
        </div>
      )}
      <FileLinks
        release={release}
        describe={({ id }) =>
          isAdvised && release.files.length > 1 && id === fit.file?.id ? 'For your server' : ''
        }
      />
      <details className={styles.checksums}>
        <summary>SHA-256 checksums</summary>
        {release.files.map(({ id, name, sha256 }) => (
          <p key={id}>
            {sha256 ? <code>{sha256}</code> : 'Not available right now:'} {name}
          </p>
        ))}
      </details>
    </>
  );
}
