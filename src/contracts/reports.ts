import { z } from 'zod';
import type { EndpointGroup } from './endpoint';
import { reportReasons, targetKinds } from './moderation-terms';

const newReportSchema = z
  .object({
    target: z.object({ kind: z.enum(targetKinds), id: z.string().max(100) }),
    reason: z.enum(reportReasons, 'Choose a reason.'),
    details: z.string().trim().max(2000, 'Use 2,000 characters at most.').default(''),
  })
  .refine(({ reason, details }) => reason !== 'other' || details !== '', {
    path: ['details'],
    error: 'Say what is wrong.',
  });
export type NewReport = z.output<typeof newReportSchema>;

export const reportEndpoints = {
  'POST /api/reports': {
    summary: "Report something to the moderators. It replaces the caller's open report about the same thing",
    access: 'member',
    body: newReportSchema,
    reply: z.object({ id: z.string() }),
  },
} as const satisfies EndpointGroup;

declare module './endpoint' {
  interface EndpointGroups {
    reports: typeof reportEndpoints;
  }
}
