import { CircleAlert, CircleCheck, CircleDashed, Hourglass } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Badge } from '~/ui/badge';
import { Card } from '~/ui/card';
import { Row } from '~/ui/layout';
import styles from './operations.module.css';

const states = {
  done: { label: 'Done', tone: 'success', icon: CircleCheck },
  works: { label: 'Works', tone: 'success', icon: CircleCheck },
  test: { label: 'Test mode', tone: 'info', icon: CircleDashed },
  todo: { label: 'To do', tone: 'warning', icon: CircleDashed },
  off: { label: 'Not set up', tone: 'neutral', icon: CircleDashed },
  checking: { label: 'Checking', tone: 'neutral', icon: Hourglass },
  broken: { label: 'Not working', tone: 'danger', icon: CircleAlert },
} as const;

export type SetupState = keyof typeof states;

interface SetupItemProps {
  title: string;
  state: SetupState;
  children: ReactNode;
}

export function SetupItem({ title, state, children }: SetupItemProps): ReactNode {
  const headingId = useId();
  const { label, ...badge } = states[state];
  return (
    <Card as="section" aria-labelledby={headingId} className={styles.item}>
      <Row justify="space-between">
        <h2 id={headingId}>{title}</h2>
        <Badge {...badge}>{label}</Badge>
      </Row>
      {children}
    </Card>
  );
}
