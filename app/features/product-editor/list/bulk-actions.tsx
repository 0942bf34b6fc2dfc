import { Pencil, Percent } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import type { BulkResults } from '#contracts/catalog-bulk';
import type { CatalogProduct } from '#contracts/catalog-replies';
import { Badge } from '~/ui/badge';
import { Button } from '~/ui/button';
import { Dialog } from '~/ui/dialog';
import { countOf } from '~/ui/format';
import { Row, Stack } from '~/ui/layout';
import { Notice } from '~/ui/notice';
import { BulkAdjustForm } from './bulk-adjust-form';
import { BulkUpdateForm } from './bulk-update-form';

export function BulkActions({ products }: { products: CatalogProduct[] }): ReactNode {
  const { revalidate } = useRevalidator();
  const [task, setTask] = useState<'update' | 'adjust' | null>(null);
  const [outcome, setOutcome] = useState<BulkResults | null>(null);
  const ids = products.map(({ id }) => id);

  function close(): void {
    if (outcome) void revalidate();
    setTask(null);
    setOutcome(null);
  }

  return (
    <Row gap={2}>
      <Button size="small" icon={Pencil} disabled={ids.length === 0} onClick={() => setTask('update')}>
        Bulk update
      </Button>
      <Button size="small" icon={Percent} disabled={ids.length === 0} onClick={() => setTask('adjust')}>
        Adjust prices
      </Button>
      {task && (
        <Dialog
          open
          onClose={close}
          title={`${task === 'update' ? 'Update' : 'Adjust'} ${countOf(ids.length, 'product')}`}
          footer={outcome && <Button onClick={close}>Done</Button>}
        >
          {outcome && <Outcome outcome={outcome} products={products} />}
          {!outcome && task === 'update' && <BulkUpdateForm ids={ids} onDone={setOutcome} />}
          {!outcome && task === 'adjust' && <BulkAdjustForm ids={ids} onDone={setOutcome} />}
        </Dialog>
      )}
    </Row>
  );
}

function Outcome({ outcome, products }: { outcome: BulkResults; products: CatalogProduct[] }): ReactNode {
  const { totalSuccesses, totalFailures } = outcome.bulkActionMetadata;
  return (
    <Stack>
      <Notice tone={totalFailures > 0 ? 'warning' : 'success'}>
        {countOf(totalSuccesses, 'product')} changed{totalFailures > 0 && `, ${totalFailures} refused`}.
      </Notice>
      <Stack as="ul" gap={3} aria-label="Results">
        {outcome.results.map(({ itemMetadata: { id, success, error } }) => (
          <Row as="li" key={id} justify="space-between" align="start" wrap={false}>
            <div>
              <strong>{products.find((product) => product.id === id)?.name}</strong>
              {error && <p className="muted">{error.description}</p>}
            </div>
            <Badge tone={success ? 'success' : 'danger'}>{success ? 'Changed' : 'Refused'}</Badge>
          </Row>
        ))}
      </Stack>
    </Stack>
  );
}
