import { z } from 'zod';
import { send, type ShopAddress } from '../http';
import type { WireRequest } from './spoil-request';

const violations = z.array(z.object({ field: z.string().min(1), description: z.string().min(1) })).min(1);

const errorBody = z
  .object({
    status: z.number(),
    code: z.string().min(1),
    message: z.string().min(1),
    details: z.object({ fieldViolations: violations.optional() }),
    requestId: z.string().min(1),
  })
  .refine(({ code, details }) => code !== 'INVALID_ARGUMENT' || details.fieldViolations);

function statusIn(text: string) {
  try {
    return errorBody.parse(JSON.parse(text)).status;
  } catch {
    return null;
  }
}

/** Sends the request, and says what is wrong with the reply, if anything. */
export async function judgeReply(
  shop: ShopAddress,
  method: string,
  { address, ...request }: WireRequest,
  token?: string,
): Promise<{ status: number; fault?: string }> {
  try {
    const response = await send(shop, address, {
      ...request,
      method,
      token,
      signal: AbortSignal.timeout(30_000),
    });
    const { status } = response;
    const text = await response.text();
    const isRefusal = status >= 400 && method !== 'HEAD';
    const isSound = status < 500 && (!isRefusal || statusIn(text) === status);
    return isSound ? { status } : { status, fault: `${status} ${text.slice(0, 300)}` };
  } catch (error) {
    return { status: 0, fault: `No reply: ${String((error as Error).cause ?? error)}` };
  }
}

/** Long runs of text are shortened. */
export function describeRequest({ address, headers, body }: WireRequest) {
  const whole = `${address} ${JSON.stringify(headers)} ${body?.toString() ?? ''}`;
  return whole.replace(/[^"&]{200,}/g, (run) => `${run.slice(0, 160)}…(${run.length})`).slice(0, 1500);
}
