import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './button.module.css';
import { classNames } from './class-names';

export interface ButtonLook {
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
  size?: 'small' | 'medium' | 'large';
  icon?: LucideIcon;
  /** Fills the width of its container. */
  block?: boolean;
}

export type ButtonProps = ComponentProps<'button'> & ButtonLook & { pending?: boolean };

function lookOf({ variant = 'secondary', size = 'medium', block }: ButtonLook, className?: string): string {
  return classNames(styles.button, styles[variant], styles[size], block && styles.block, className);
}

/** While `pending` it ignores presses but keeps the focus, which `disabled` would drop. */
export function Button({
  variant,
  size,
  block,
  icon: Icon,
  pending,
  className,
  children,
  onClick,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={lookOf({ variant, size, block }, className)}
      aria-disabled={pending || undefined}
      onClick={pending ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {pending ? <span className={styles.spinner} /> : Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

export function LinkButton({
  variant,
  size,
  block,
  icon: Icon,
  className,
  children,
  ...rest
}: ComponentProps<typeof Link> & ButtonLook): ReactNode {
  return (
    <Link className={lookOf({ variant, size, block }, className)} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </Link>
  );
}

export function IconButton({
  label,
  className,
  ...rest
}: ButtonProps & { icon: LucideIcon; label: string }): ReactNode {
  return (
    <Button
      variant="ghost"
      aria-label={label}
      title={label}
      className={classNames(styles.square, className)}
      {...rest}
    />
  );
}
