import type { EndpointKey } from '#contracts/endpoint';
import { studioRoles, type TokenScope } from '#contracts/rights';
import type { World } from './permission-world';

/** The roles of the studio that the cases are about. */
export const team = [...studioRoles];
export const staff = ['moderator', 'admin'] as const;
/** `buyer` owns the studio's product, `outsider` owns another studio, `stranger` has only an account. */
export const members = ['stranger', 'buyer', 'outsider', ...team, ...staff] as const;
export const everyone = ['visitor', ...members] as const;

export type Caller = (typeof everyone)[number];

export interface CaseRequest {
  params?: Record<string, string>;
  query?: Record<string, string>;
  /** An object goes as JSON; FormData, a string or bytes go as they are. */
  body?: unknown;
  headers?: Record<string, string>;
  /** Another credential of the same caller, for a call that uses its own up. */
  token?: string;
}

export interface PermissionCase {
  allowed: readonly Caller[];
  /** The scope with which an allowed member's API token gets in. Every other token must be refused. */
  scope?: TokenScope;
  /** What an allowed caller gets, where a request that succeeds cannot be made here. */
  status?: number;
  /** Called anew for each allowed caller, and once for all the others, so it may make what the call uses up. */
  request?: (world: World, caller: Caller) => CaseRequest | Promise<CaseRequest>;
}

export type PermissionCases = Partial<Record<EndpointKey, PermissionCase>>;
