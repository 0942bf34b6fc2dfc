import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { nameWithEdition } from '#contracts/rules/edition-name';
import { formatMoney } from '#contracts/rules/money';
import type { Page, Paging } from '#contracts/paging';
import type { RefundRequest } from '#contracts/orders/refunds';
import { api } from '~/api/browser';
import { ReasonDialog } from '~/common/moderation/reason-dialog';
import { Button } from '~/ui/button';
import { DateTime } from '~/ui/display/date-time';
import { countOf } from '~/ui/format';
import { PageHeader, Row, Stack } from '~/ui/layout';
import { useDialog } from '~/ui/overlays/dialog';
import { Pagination } from '~/ui/pagination';
import { EmptyState } from '~/ui/states';
import { toast } from '~/ui/overlays/toast';
import { RefundButton } from './refund-button';
import { RequestCard } from './request-card';

type Reader = 'studio' | 'admin';

const texts = {
  studio: {
    title: 'Refund requests',
    description: 'If you decline a request or do not answer it, the buyer can ask an admin to decide.',
    empty: 'When a buyer asks for a refund, it appears here and you get an email.',
    refusal: 'The buyer can then ask an admin to decide.',
  },
  admin: {
    title: 'Escalated refunds',
    description: 'Requests that a studio declined or did not answer. Your decision is final.',
    empty: 'When a buyer asks an admin to decide, it appears here and you get an email.',
    refusal: 'This decision is final.',
  },
};

interface RequestQueueProps {
  reader: Reader;
  requests: Page<RefundRequest>;
  paging: Paging;
}

export function RequestQueue({ reader, requests, paging }: RequestQueueProps): ReactNode {
  const { title, description, empty } = texts[reader];
  return (
    <>
      <PageHeader title={title} help="/help/creators/helping-buyers#refunds" description={description} />
      {requests.total === 0 ? (
        <EmptyState icon={Undo2} title="No requests">
          {empty}
        </EmptyState>
      ) : (
        <Stack as="ul" aria-label={title}>
          {requests.items.map((request) => (
            <RequestCard
              key={request.id}
              request={request}
              detail={<Detail request={request} reader={reader} />}
            >
              {reader === 'studio' && <Deadline request={request} />}
              <Answers request={request} reader={reader} />
            </RequestCard>
          ))}
        </Stack>
      )}
      <Pagination total={requests.total} {...paging} />
    </>
  );
}

function Detail({ request, reader }: { request: RefundRequest; reader: Reader }): ReactNode {
  const { orderId, studioName, totalCents, refundedCents, downloadCount, lessonsOpened } = request;
  const use =
    lessonsOpened === null
      ? countOf(downloadCount, 'download')
      : `${countOf(lessonsOpened, 'lesson')} opened`;
  return (
    <>
      {` · ${formatMoney(totalCents)} paid`}
      {refundedCents > 0 && `, ${formatMoney(refundedCents)} refunded`}
      {` · ${use} · `}
      {reader === 'admin' ? (
        <>
          {studioName} · <Link to={`/admin/orders/${orderId}`}>{orderId}</Link>
        </>
      ) : (
        orderId
      )}
    </>
  );
}

function Deadline({ request: { status, escalatesFrom } }: { request: RefundRequest }): ReactNode {
  if (status !== 'open' || !escalatesFrom) return null;
  return (
    <p>
      Answer by{' '}
      <strong>
        <DateTime value={escalatesFrom} withTime />
      </strong>
      , or the buyer can ask an admin.
    </p>
  );
}

function Answers({ request, reader }: { request: RefundRequest; reader: Reader }): ReactNode {
  const refusing = useDialog();
  const { id, orderId, lineId, status, totalCents, refundedCents } = request;
  const name = nameWithEdition(request);
  const isWaiting = status === (reader === 'admin' ? 'escalated' : 'open');
  const leftCents = totalCents - refundedCents;
  if (leftCents === 0) return null;

  async function refuse(reason: string): Promise<void> {
    await api('POST /api/refund-requests/{id}/refusal', { params: { id }, body: { reason } });
    toast('The buyer has been notified');
  }

  return (
    <Row gap={2}>
      <RefundButton {...{ orderId, lineId, name, leftCents }} variant={isWaiting ? 'primary' : undefined} />
      {isWaiting && (
        <Button size="small" aria-label={`Decline the refund for ${name}`} onClick={refusing.show}>
          Decline
        </Button>
      )}
      <ReasonDialog
        {...refusing.props}
        title={`Decline the refund for ${name}`}
        description={texts[reader].refusal}
        confirmLabel="Decline the request"
        onConfirm={refuse}
      />
    </Row>
  );
}
