import type { ComponentProps, HTMLAttributes, ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './card.module.css';
import { classNames } from './class-names';

interface CardProps extends HTMLAttributes<HTMLElement> {
  as?: 'div' | 'li' | 'article' | 'section' | 'aside';
  padding?: 'none' | 'small' | 'medium';
}

/** A card that holds a `CardLink` lifts onto a hard shadow when pointed at. */
export function Card({ as: Element = 'div', padding = 'medium', className, ...rest }: CardProps): ReactNode {
  return <Element className={classNames(styles.card, styles[padding], className)} {...rest} />;
}

/** Makes the whole card around it clickable. Other controls in the card need `z-index: 1`. */
export function CardLink({ className, ...rest }: ComponentProps<typeof Link>): ReactNode {
  return <Link className={classNames(styles.link, className)} {...rest} />;
}
