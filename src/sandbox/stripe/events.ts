import { createHmac } from 'node:crypto';
import type { Context } from '#platform/context';
import { unixTime } from './sessions';

export function signatureHeaders(context: Context, secret: string, body: string): Record<string, string> {
  const time = unixTime(context);
  const signature = createHmac('sha256', secret).update(`${time}.${body}`).digest('hex');
  return { 'stripe-signature': `t=${time},v1=${signature}` };
}
