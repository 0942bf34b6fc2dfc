import { PanelLeft, X } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { IconButton } from '~/ui/button';
import styles from './workspace.module.css';

interface WorkspaceProps {
  label: string;
  heading: ReactNode;
  menu: ReactNode;
  children: ReactNode;
}

/** A menu beside its pages. On a narrow screen the menu folds away, and does so again after each choice. */
export function Workspace({ label, heading, menu, children }: WorkspaceProps): ReactNode {
  const menuId = useId();
  const { key: visit } = useLocation();
  const [openedOn, setOpenedOn] = useState<string | null>(null);
  const isOpen = openedOn === visit;
  return (
    <div className={styles.workspace}>
      <div className={styles.side}>
        <nav aria-label={label} className={styles.navigation}>
          <div className={styles.heading}>
            {heading}
            <IconButton
              icon={isOpen ? X : PanelLeft}
              label={`${label} menu`}
              aria-expanded={isOpen}
              aria-controls={menuId}
              className={styles.toggle}
              onClick={() => setOpenedOn(isOpen ? null : visit)}
            />
          </div>
          <div id={menuId} className={styles.menu} data-open={isOpen || undefined}>
            {menu}
          </div>
        </nav>
      </div>
      <div className={styles.content}>{children}</div>
    </div>
  );
}
