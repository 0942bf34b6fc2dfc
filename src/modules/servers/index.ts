import type { Module } from '#platform/module';
import { plannerJobs } from './planner/send-word';
import { routes } from './routes';

export { keepWhoCanRun } from './keep-who-can-run';

export const serversModule: Module = { name: 'servers', routes, jobs: plannerJobs };
