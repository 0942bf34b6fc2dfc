import type { ReactNode } from 'react';
import { Links, Meta, Outlet, Scripts } from 'react-router';
import './styles/base.css';
import { publicApi } from '~/api/loaders';
import type { RootData } from '~/features/shell/use-site';
import { Toasts } from '~/ui/toast';
import type { Route } from './+types/root';

export async function loader(args: Route.LoaderArgs): Promise<RootData> {
  return { site: await publicApi(args)('GET /api/site') };
}

export function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <Meta />
        <Links />
      </head>
      <body>
        {children}
        <Toasts />
        <Scripts />
      </body>
    </html>
  );
}

export default function Root(): ReactNode {
  return (
    <main>
      <Outlet />
    </main>
  );
}
