import { z } from 'zod';
import { ApiError } from '#contracts/api-error';
import { readShopName } from '#modules/settings';
import { SECOND } from '#platform/clock';
import type { Context } from '#platform/context';
import { brokenRule } from '#platform/errors';
import { escapeHtml } from '#platform/html';

export interface PhoneCode {
  type: 'SMS' | 'CALL';
  phone: string;
  code: string;
}

function requestFor(
  { type, code }: PhoneCode,
  shopName: string,
): { resource: string; content: Record<string, string> } {
  if (type === 'SMS')
    return { resource: 'Messages', content: { Body: `${code} is your ${shopName} code. Never share it.` } };
  // The commas make the voice read single digits.
  const digits = code.split('').join(', ');
  return {
    resource: 'Calls',
    content: {
      Twiml: `<Response><Say loop="3">Your ${escapeHtml(shopName)} code is ${digits}.</Say></Response>`,
    },
  };
}

/** Sent at once rather than by a job, so that the member hears of a number that cannot be reached. */
export async function sendByPhone(
  { config: { twilio }, db, log }: Context,
  message: PhoneCode,
): Promise<void> {
  if (!twilio) throw new Error('Phone codes are offered only when Twilio is configured.');
  const { resource, content } = requestFor(message, await readShopName(db));
  const response = await fetch(`${twilio.apiUrl}/2010-04-01/Accounts/${twilio.accountSid}/${resource}.json`, {
    method: 'POST',
    headers: { authorization: `Basic ${btoa(`${twilio.accountSid}:${twilio.authToken}`)}` },
    body: new URLSearchParams({ To: message.phone, From: twilio.from, ...content }),
    signal: AbortSignal.timeout(10 * SECOND),
  }).catch(() => null);
  const answer = z.object({ code: z.number() }).safeParse(await response?.json().catch(() => null));
  if (response?.ok) return;
  log.warn({ status: response?.status, twilioCode: answer.data?.code }, 'Twilio did not take a code');
  if (response?.status === 400) {
    throw brokenRule('PHONE_UNREACHABLE', 'This number cannot be reached that way.', { status: 400 });
  }
  throw new ApiError(
    502,
    'BAD_GATEWAY',
    'The phone service is not answering. Try again, or choose another way.',
  );
}
