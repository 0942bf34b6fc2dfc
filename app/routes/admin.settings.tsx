import type { ReactNode } from 'react';
import { IssuerForm } from '~/features/settings/issuer-form';
import { NameForm } from '~/features/settings/name-form';
import { TaxSwitch } from '~/features/settings/tax-switch';
import { TermsForm } from '~/features/settings/terms-form';
import { pageMeta } from '~/features/shell/page-meta';
import { useSite } from '~/features/shell/use-site';
import { Card } from '~/ui/card';
import { PageHeader } from '~/ui/layout';
import type { Route } from './+types/admin.settings';

export const meta: Route.MetaFunction = (args) => pageMeta(args, { title: 'Settings', noindex: true });

export default function AdminSettings(): ReactNode {
  const { settings } = useSite();
  return (
    <>
      <PageHeader
        title="Settings"
        description="The shop's terms. Every page that states one follows at once."
      />
      <Card>
        <NameForm settings={settings} />
      </Card>
      <TermsForm settings={settings} />
      <IssuerForm settings={settings} />
      <TaxSwitch isOn={settings.collectsTax} />
    </>
  );
}
