import type { ReactNode } from 'react';
import styles from './logo.module.css';

export function Logo(): ReactNode {
  return (
    <span className={styles.logo}>
      <img src="/favicon.svg" alt="" width={30} height={30} />
      Blockyard
    </span>
  );
}
