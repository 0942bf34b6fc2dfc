import type { FastifyRequest } from 'fastify';

/** What a sign-in comes from. */
export interface Device {
  userAgent: string;
  ipAddress: string;
}

export function deviceOf({ headers, ip }: FastifyRequest): Device {
  return { userAgent: headers['user-agent']?.slice(0, 400) ?? '', ipAddress: ip };
}
