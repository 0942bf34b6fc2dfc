import type { Module } from '#platform/module';
import { sendMailJob } from './queue-mail';

export { renderLetter, type Letter } from './letter';
export { notify } from './notify';
export { mailAdmins, queueMail } from './queue-mail';

export const notificationsModule: Module = { name: 'notifications', jobs: [sendMailJob] };
