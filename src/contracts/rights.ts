export const siteRoles = ['member', 'moderator', 'admin'] as const;
export type SiteRole = (typeof siteRoles)[number];

export const studioRoles = ['owner', 'manager', 'creator', 'support', 'analyst'] as const;
export type StudioRole = (typeof studioRoles)[number];

const rolesByRight = {
  /** Open the dashboard, and see the team and the studio's products, drafts included. */
  view: studioRoles,
  products: ['owner', 'manager', 'creator'],
  releases: ['owner', 'manager', 'creator'],
  /** Answer comments and reviews in the studio's name. */
  comments: ['owner', 'manager', 'support'],
  /** Read sales, balance and analytics. */
  figures: ['owner', 'manager', 'analyst'],
  /** Change the profile, the team and the webhooks, and read the activity log. */
  manage: ['owner', 'manager'],
  ownership: ['owner'],
} as const satisfies Record<string, readonly StudioRole[]>;
export type StudioRight = keyof typeof rolesByRight;

export function roleHasRight(role: StudioRole, right: StudioRight): boolean {
  const roles: readonly StudioRole[] = rolesByRight[right];
  return roles.includes(role);
}

/** A token never does more than its member may: a scope only narrows. */
export const tokenScopes = [
  'products:read',
  'products:write',
  'releases:write',
  'sales:read',
  'purchases:read',
] as const;
export type TokenScope = (typeof tokenScopes)[number];
