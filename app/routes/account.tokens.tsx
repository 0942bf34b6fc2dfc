import { pageMeta } from '~/features/shell/page-meta';
import type { Route } from './+types/account.tokens';

export const meta: Route.MetaFunction = (args) => pageMeta(args, { title: 'API tokens', noindex: true });

export { TokensPage as default } from '~/features/api-tokens/tokens-page';
