import { Flag } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { targetNouns, type TargetRef } from '#contracts/moderation-terms';
import { useAuth } from '~/features/auth';
import { Button } from '~/ui/button';

const ReportDialog = lazy(() => import('./report-dialog'));

/** A visitor signs in first, and then carries on. */
export function ReportButton({ target }: { target: TargetRef }): ReactNode {
  const { member, signIn } = useAuth();
  const [state, setState] = useState<'unused' | 'open' | 'closed'>('unused');

  async function open(): Promise<void> {
    if (member || (await signIn())) setState('open');
  }

  return (
    <>
      <Button
        variant="ghost"
        size="small"
        icon={Flag}
        aria-label={`Report ${targetNouns[target.kind]}`}
        onClick={() => void open()}
      >
        Report
      </Button>
      {state !== 'unused' && (
        <Suspense>
          <ReportDialog target={target} open={state === 'open'} onClose={() => setState('closed')} />
        </Suspense>
      )}
    </>
  );
}
