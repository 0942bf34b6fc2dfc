import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Service } from '#contracts/operations';
import { api } from '~/api/browser';
import { Button } from '~/ui/button';
import { Row } from '~/ui/layout';
import { Notice } from '~/ui/notice';
import { useResource } from '~/ui/use-resource';
import { SetupItem, type SetupState } from './setup-item';

interface CheckedItemProps {
  title: string;
  service: Service;
  /** Its state when the check passes. */
  passed?: SetupState;
  /** What to look at when it does not. */
  advice: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** Tries the service whenever it is shown, so that its state is never an old one. */
export function CheckedItem({
  title,
  service,
  passed = 'works',
  advice,
  actions,
  children,
}: CheckedItemProps): ReactNode {
  const check = useResource(service, () => api('POST /api/admin/setup/checks', { body: { service } }));
  const problem = check.error?.message ?? check.data?.problem;
  return (
    <SetupItem title={title} state={check.loading ? 'checking' : problem ? 'broken' : passed}>
      {children}
      {problem && (
        <Notice tone="danger" title={problem}>
          <p>{advice}</p>
        </Notice>
      )}
      <Row gap={2}>
        {actions}
        <Button size="small" icon={RotateCw} pending={check.loading} onClick={check.reload}>
          Check again
        </Button>
      </Row>
    </SetupItem>
  );
}
