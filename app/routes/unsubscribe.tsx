import { pageMeta } from '~/features/shell/page-meta';
import type { Route } from './+types/unsubscribe';

export const meta: Route.MetaFunction = (args) => pageMeta(args, { title: 'Unsubscribe', noindex: true });

export { UnsubscribePage as default } from '~/features/notices/unsubscribe-page';
