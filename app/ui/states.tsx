import { CloudOff, PackageOpen, RotateCw, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { Button } from './button';
import styles from './states.module.css';

interface EmptyStateProps {
  icon?: LucideIcon;
  title: ReactNode;
  /** The next step. */
  action?: ReactNode;
  children?: ReactNode;
}

export function EmptyState({
  icon: Icon = PackageOpen,
  title,
  action,
  children,
}: EmptyStateProps): ReactNode {
  return (
    <div className={styles.state}>
      <span className={styles.icon}>
        <Icon size={26} aria-hidden />
      </span>
      <p className={styles.title}>{title}</p>
      {children && <div className={styles.text}>{children}</div>}
      {action && <div className={styles.action}>{action}</div>}
    </div>
  );
}

interface ErrorStateProps {
  title?: string;
  error?: { message: string } | null;
  /** By default, Retry runs the page's loaders again. */
  onRetry?: () => void;
}

export function ErrorState({
  title = 'This could not be loaded',
  error,
  onRetry,
}: ErrorStateProps): ReactNode {
  const { revalidate, state } = useRevalidator();
  const retry = (
    <Button icon={RotateCw} pending={state === 'loading'} onClick={() => (onRetry ?? revalidate)()}>
      Retry
    </Button>
  );
  return (
    <div role="alert">
      <EmptyState icon={CloudOff} title={title} action={retry}>
        {error?.message}
      </EmptyState>
    </div>
  );
}
