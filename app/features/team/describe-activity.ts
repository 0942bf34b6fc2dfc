import type { ActivityAction } from '#contracts/activity';

/** The actions that the plain "verb the noun" pattern would word badly. */
const phrases: Partial<Record<ActivityAction, string>> = {
  'invitation.sent': 'invited',
  'invitation.withdrawn': 'withdrew the invitation to',
  'invitation.accepted': 'accepted the invitation for',
  'invitation.declined': 'declined the invitation for',
  'product.granted': 'gave away',
  'factors.required': 'made a second factor required in',
  'factors.waived': 'made a second factor optional in',
  'role.changed': 'changed the role of',
  'ownership.transferred': 'transferred ownership to',
};

/** The words between who did it and what it was done to. */
export function describeActivity(action: ActivityAction): string {
  const [noun, verb] = action.replaceAll('-', ' ').split('.');
  return phrases[action] ?? `${verb === 'withdrawn' ? 'withdrew' : verb} the ${noun}`;
}
