import {
  Gamepad2,
  Inbox,
  Landmark,
  ReceiptText,
  KeyRound,
  Scale,
  Settings,
  ShieldCheck,
  Sparkles,
  Store,
  TicketPercent,
  Undo2,
  Users,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { MenuGroup, MenuLink } from '~/features/dashboard-shell/menu-link';
import { Workspace } from '~/features/dashboard-shell/workspace';
import { Badge } from '~/ui/badge';
import styles from './admin.module.css';

interface AdminLayoutProps {
  isAdmin: boolean;
  waitingApplications: number;
  children: ReactNode;
}

export function AdminLayout({ isAdmin, waitingApplications, children }: AdminLayoutProps): ReactNode {
  const heading = (
    <strong className={styles.heading}>
      <ShieldCheck aria-hidden /> Administration
    </strong>
  );
  const menu = (
    <>
      <MenuGroup title="Moderation">
        <MenuLink to="/admin/applications" icon={Inbox}>
          Applications {waitingApplications > 0 && <Badge tone="info">{waitingApplications}</Badge>}
        </MenuLink>
        <MenuLink to="/admin/studios" icon={Store}>
          Studios
        </MenuLink>
      </MenuGroup>
      {isAdmin && (
        <MenuGroup title="Shop">
          <MenuLink to="/admin/finance" icon={Landmark}>
            Finance
          </MenuLink>
          <MenuLink to="/admin/orders" icon={ReceiptText}>
            Orders
          </MenuLink>
          <MenuLink to="/admin/refunds" icon={Undo2}>
            Refunds
          </MenuLink>
          <MenuLink to="/admin/disputes" icon={Scale}>
            Disputes
          </MenuLink>
          <MenuLink to="/admin/featured" icon={Sparkles}>
            Featured
          </MenuLink>
          <MenuLink to="/admin/coupons" icon={TicketPercent}>
            Coupons
          </MenuLink>
          <MenuLink to="/admin/game-versions" icon={Gamepad2}>
            Game versions
          </MenuLink>
          <MenuLink to="/admin/members" icon={Users}>
            Members
          </MenuLink>
          <MenuLink to="/admin/oauth-clients" icon={KeyRound}>
            OAuth clients
          </MenuLink>
          <MenuLink to="/admin/settings" icon={Settings}>
            Settings
          </MenuLink>
        </MenuGroup>
      )}
    </>
  );
  return (
    <Workspace label="Administration" heading={heading} menu={menu}>
      {children}
    </Workspace>
  );
}
