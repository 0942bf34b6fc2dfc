import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './badge.module.css';
import { classNames } from './class-names';

export type Tone = 'neutral' | 'accent' | 'info' | 'success' | 'warning' | 'danger';

interface BadgeProps {
  tone?: Tone;
  icon?: LucideIcon;
  className?: string;
  children: ReactNode;
}

export function Badge({ tone = 'neutral', icon: Icon, className, children }: BadgeProps): ReactNode {
  return (
    <span className={classNames(styles.badge, styles[tone], className)}>
      {Icon && <Icon size={14} aria-hidden />}
      {children}
    </span>
  );
}

export function Tag({ to, children }: { to?: string; children: ReactNode }): ReactNode {
  if (to === undefined) return <span className={styles.tag}>{children}</span>;
  return (
    <Link to={to} className={styles.tag}>
      {children}
    </Link>
  );
}
