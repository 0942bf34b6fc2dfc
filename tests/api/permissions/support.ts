import { everyone, members, staff, type PermissionCases } from '../../support/permission-cases';
import type { World } from '../../support/permission-world';
import { attach, attachmentForm, openTicket } from '../../support/tickets';

const answerers = ['owner', 'manager', 'support'] as const;
const parties = ['buyer', ...answerers] as const;
const onStudio = ({ studio }: World) => ({ params: { id: studio.id } });

async function onTicket({ people, product }: World) {
  return { params: { id: (await openTicket(people.buyer, { productId: product.id })).id } };
}

export const cases: PermissionCases = {
  'POST /api/tickets': { allowed: members, request: () => ({ body: { subject: 'Hello', body: 'Help' } }) },
  'GET /api/tickets': { allowed: members },
  'GET /api/tickets/{id}': { allowed: parties, request: onTicket },
  'POST /api/tickets/{id}/messages': {
    allowed: parties,
    request: async (world) => ({ ...(await onTicket(world)), body: { body: 'More' } }),
  },
  'PUT /api/tickets/{id}/closed': { allowed: parties, request: onTicket },
  'DELETE /api/tickets/{id}/closed': { allowed: parties, request: onTicket },
  'PUT /api/tickets/{id}/assignee': {
    allowed: answerers,
    request: async (world) => ({ ...(await onTicket(world)), body: { assigneeId: null } }),
  },
  'POST /api/ticket-attachments': { allowed: members, request: () => ({ body: attachmentForm() }) },
  'GET /api/ticket-attachments/{id}': {
    allowed: parties,
    async request({ people, product }) {
      const { id } = await attach(people.buyer);
      await openTicket(people.buyer, { productId: product.id, attachmentIds: [id] });
      return { params: { id } };
    },
  },
  'GET /api/ticket-attachment-limits': { allowed: everyone },
  'GET /api/products/{id}/ticket-topic': {
    allowed: members,
    request: ({ product }) => ({ params: { id: product.id } }),
  },
  'GET /api/studios/{id}/tickets': { allowed: answerers, request: onStudio },
  'GET /api/studios/{id}/answer-time': { allowed: everyone, request: onStudio },
  'GET /api/admin/tickets': { allowed: staff },
};
