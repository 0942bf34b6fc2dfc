import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useRevalidator } from 'react-router';
import type { HeldRelease, HoldReason } from '#contracts/release-holds';
import { api } from '~/api/browser';
import { ReasonDialog } from '~/features/admin/reason-dialog';
import { LazyFileReports } from '~/features/file-reports/lazy-file-reports';
import { MessageList } from '~/features/file-reports/message-list';
import { Button } from '~/ui/button';
import { Card } from '~/ui/card';
import { DateTime } from '~/ui/date-time';
import { Row, Stack } from '~/ui/layout';
import { Notice } from '~/ui/notice';
import { toast } from '~/ui/toast';
import { useAction } from '~/ui/use-action';
import styles from './held-releases.module.css';

export function HeldReleaseReview({ release }: { release: HeldRelease }): ReactNode {
  const { releaseId, productId, studioName, studioSlug, status, reasons, rejection, decidedAt } = release;
  const name = `${release.productName} ${release.version}`;
  const [isOpen, setIsOpen] = useState(false);
  return (
    <Card as="article" aria-label={name} className={styles.review}>
      <Stack gap={1}>
        <h2>{name}</h2>
        <p className="muted">
          <Link to={`/studios/${studioSlug}`}>{studioName}</Link> · sent{' '}
          <DateTime value={release.createdAt} withTime />
          {decidedAt && (
            <>
              {` · ${status} `}
              <DateTime value={decidedAt} withTime />
            </>
          )}
        </p>
      </Stack>
      <MessageList title="Why it was held" messages={reasons.map(describeReason)} />
      {rejection && <Notice title="Reason for the rejection">{rejection}</Notice>}
      <details className={styles.files} onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
        <summary>Look inside</summary>
        {isOpen && (
          <LazyFileReports
            productId={productId}
            releaseId={releaseId}
            withWarnings
            actionFor={(file) =>
              status !== 'approved' && (
                <a href={`/api/admin/held-releases/${releaseId}/files/${file.id}`} download>
                  Download<span className="visually-hidden"> {file.name}</span>
                </a>
              )
            }
          />
        )}
      </details>
      {status === 'waiting' && <Decision id={releaseId} name={name} />}
    </Card>
  );
}

function describeReason({ message, original }: HoldReason): string {
  return original ? `${message} ${original.studioName} had it first, in ${original.name}.` : message;
}

function Decision({ id, name }: { id: string; name: string }): ReactNode {
  const { revalidate } = useRevalidator();
  const [isRejecting, setIsRejecting] = useState(false);
  const approve = useAction(async () => {
    await api('POST /api/admin/held-releases/{id}/approve', { params: { id } });
    toast(`${name} is approved.`);
    await revalidate();
  });

  async function reject(reason: string): Promise<void> {
    await api('POST /api/admin/held-releases/{id}/reject', { params: { id }, body: { reason } });
    toast(`${name} is rejected, and its studio has been told why.`);
    await revalidate();
  }

  return (
    <>
      {approve.error && <Notice tone="danger">{approve.error.message}</Notice>}
      <Row>
        <Button variant="primary" icon={Check} pending={approve.pending} onClick={() => approve.run()}>
          Approve
        </Button>
        <Button onClick={() => setIsRejecting(true)}>Reject</Button>
      </Row>
      <ReasonDialog
        open={isRejecting}
        title={`Reject ${name}?`}
        description="Say what to change. The studio can send mended files under a new version."
        confirmLabel="Reject release"
        onConfirm={reject}
        onClose={() => setIsRejecting(false)}
      />
    </>
  );
}
