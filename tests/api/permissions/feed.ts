import {
  everyone,
  members,
  team,
  type PermissionCase,
  type PermissionCases,
} from '../../support/permission-cases';
import type { World } from '../../support/permission-world';

const writers: PermissionCase['allowed'] = ['owner', 'manager', 'creator'];
const body = { body: 'News' };
const comment = { comment: 'Hello' };
const onStudio = ({ studio }: World) => ({ params: { id: studio.id } });

async function onPost(world: World) {
  const { id } = await world.people.owner.api('POST /api/studios/{id}/posts', { ...onStudio(world), body });
  return { params: { id } };
}

export const cases: PermissionCases = {
  'GET /api/feed': { allowed: everyone },
  'GET /api/studios/{id}/posts': { allowed: team, request: onStudio },
  'POST /api/studios/{id}/posts': { allowed: writers, request: (world) => ({ ...onStudio(world), body }) },
  'GET /api/posts/{id}': { allowed: everyone, request: onPost },
  'PATCH /api/posts/{id}': {
    allowed: writers,
    request: async (world) => ({ ...(await onPost(world)), body }),
  },
  'DELETE /api/posts/{id}': { allowed: writers, request: onPost },
  'PUT /api/posts/{id}/like': { allowed: members, request: onPost },
  'DELETE /api/posts/{id}/like': { allowed: members, request: onPost },
  'GET /api/posts/{id}/comments': { allowed: everyone, request: onPost },
  'POST /api/posts/{id}/comments': {
    allowed: members,
    request: async (world) => ({ ...(await onPost(world)), body: comment }),
  },
  'DELETE /api/post-comments/{id}': {
    allowed: ['buyer'],
    async request(world) {
      const { id } = await world.people.buyer.api('POST /api/posts/{id}/comments', {
        ...(await onPost(world)),
        body: comment,
      });
      return { params: { id } };
    },
  },
};
