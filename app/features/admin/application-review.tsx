import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useRevalidator } from 'react-router';
import type { ApplicationForReview } from '#contracts/studio-applications';
import { api } from '~/api/browser';
import { PortfolioLinks } from '~/features/studios/portfolio-links';
import { Avatar } from '~/ui/avatar';
import { Button } from '~/ui/button';
import { Card } from '~/ui/card';
import { DateTime } from '~/ui/date-time';
import { Facts } from '~/ui/facts';
import { Row, Stack } from '~/ui/layout';
import { Notice } from '~/ui/notice';
import { toast } from '~/ui/toast';
import { useAction } from '~/ui/use-action';
import styles from './admin.module.css';
import { ReasonDialog } from './reason-dialog';

export function ApplicationReview({ application }: { application: ApplicationForReview }): ReactNode {
  const { name, applicant, status, rejectionReason, portfolioLinks, decidedAt } = application;
  return (
    <Card as="article" aria-label={name} className={styles.application}>
      <Row gap={4} wrap={false}>
        <Avatar src={application.profilePhoto} name={name} size={72} shape="square" />
        <Stack gap={1}>
          <h2>{name}</h2>
          <p className="muted">
            @{application.slug} · {application.title}
          </p>
        </Stack>
      </Row>
      <p className={styles.typed}>{application.description}</p>
      <Facts
        items={[
          { label: 'Applicant', value: <Link to={`/profile/${applicant.slug}`}>{applicant.nickname}</Link> },
          { label: 'Email', value: applicant.email },
          {
            label: 'Portfolio',
            value: portfolioLinks.length > 0 ? <PortfolioLinks links={portfolioLinks} /> : 'None given',
          },
          { label: 'Sent', value: <DateTime value={application.submittedAt} withTime /> },
          { label: 'Decided', value: decidedAt && <DateTime value={decidedAt} withTime /> },
        ]}
      />
      {rejectionReason && (
        <Notice
          tone="warning"
          title={status === 'pending' ? 'Sent again after this rejection' : 'Reason for the rejection'}
        >
          {rejectionReason}
        </Notice>
      )}
      {status === 'pending' && <Decision id={application.id} name={name} />}
    </Card>
  );
}

function Decision({ id, name }: { id: string; name: string }): ReactNode {
  const { revalidate } = useRevalidator();
  const [isRejecting, setIsRejecting] = useState(false);
  const approve = useAction(async () => {
    await api('POST /api/admin/studio-applications/{id}/approve', { params: { id } });
    toast(`${name} is approved.`);
    await revalidate();
  });

  async function reject(reason: string): Promise<void> {
    await api('POST /api/admin/studio-applications/{id}/reject', { params: { id }, body: { reason } });
    toast(`${name} is rejected, and its applicant has been told why.`);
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
        description="Say what to change. The applicant can mend it and send it again."
        confirmLabel="Reject application"
        onConfirm={reject}
        onClose={() => setIsRejecting(false)}
      />
    </>
  );
}
