import { pageMeta } from '~/features/shell/page-meta';
import type { Route } from './+types/account.devices';

export const meta: Route.MetaFunction = (args) => pageMeta(args, { title: 'Devices', noindex: true });

export { DeviceSettings as default } from '~/features/account/device-settings';
