import { expect, test } from 'vitest';
import { DAY } from '#platform/clock';
import { modules } from '../../src/server/modules';
import { mailTo, refusal, send } from '../support/http';
import { newEmail, signUpStaff } from '../support/members';
import { useShop } from '../support/shop';
import { adminOf } from '../support/studios';

const shop = useShop({ settings: { LIMIT_NETWORK_CALLS_PER_HOUR: '12' } });

const ask = (email: string) => shop.api('POST /api/newsletter/subscriptions', { body: { email } });

async function confirm(email: string) {
  const [, token] = /confirm\?token=(\S+)/.exec((await mailTo(shop, email))[0].text);
  return shop.api('POST /api/newsletter/confirmation', { body: { token } });
}

async function sendIssue(subject: string, body = 'Hello') {
  const { api } = await adminOf(shop);
  const params = { id: (await api('POST /api/admin/newsletter/issues', { body: { subject, body } })).id };
  await api('POST /api/admin/newsletter/issues/{id}/sending', { params });
  return params;
}

const copies = async (email: string, subject: string) =>
  (await mailTo(shop, email)).filter((mail) => mail.subject === subject);

test('an issue reaches only those who confirmed, until one click ends it', async () => {
  const [reader, unconfirmed] = [newEmail(), newEmail()];
  const reply = await ask(` ${reader.toUpperCase()} `);
  await ask(unconfirmed);
  await confirm(reader);
  expect(await ask(reader)).toEqual(reply);
  expect(await mailTo(shop, reader)).toHaveLength(1);

  await sendIssue('First', 'See **[the shop](/search)**.<script>1</script>');
  const [{ html, text }] = await copies(reader, 'First');
  expect(html).toContain(`<strong><a href="${shop.url}/search"`);
  expect(html).not.toContain('<script');
  expect(text).toContain(`${shop.url}/search`);
  expect(await copies(unconfirmed, 'First')).toEqual([]);

  const [, address] = /Unsubscribe: (\S+)/.exec(text);
  await send(shop, address);
  await sendIssue('Second');
  expect(await copies(reader, 'Second')).toHaveLength(1);

  const form = new FormData();
  form.set('List-Unsubscribe', 'One-Click');
  for (const body of [new URLSearchParams({ 'List-Unsubscribe': 'One-Click' }), form])
    expect((await send(shop, address, { method: 'POST', body })).status).toBe(200);
  await sendIssue('Third');
  expect(await copies(reader, 'Third')).toEqual([]);
});

test('each subscriber gets one copy, though the call and the job repeat', async () => {
  const { context } = shop;
  const now = context.clock.now();
  const readers = Array.from({ length: 103 }, (_, index) => ({
    id: `nsb_${index}`,
    email: newEmail(),
    token: `token-${index}`,
    askedAt: now,
    timesAsked: 1,
    confirmedAt: now,
  }));
  await context.db.insertInto('newsletterSubscribers').values(readers).execute();
  const { api } = await adminOf(shop);
  const params = await sendIssue('Batches');
  await api('POST /api/admin/newsletter/issues/{id}/sending', { params });
  const job = modules.flatMap(({ jobs = [] }) => jobs).find(({ name }) => name === 'newsletter.queue-batch');
  await Promise.all([1, 2, 3].map(() => job.run(context, { issueId: params.id })));

  for (const index of [0, 50, 99, 102]) expect(await copies(readers[index].email, 'Batches')).toHaveLength(1);
  const issue = await api('GET /api/admin/newsletter/issues/{id}', { params });
  expect(issue).toMatchObject({ status: 'sent', recipients: 103 });
  const log = await api('GET /api/admin/audit-log', { query: { q: 'Batches' } });
  expect(log.items).toMatchObject([{ action: 'newsletter.sent' }]);
  expect((await refusal(api('DELETE /api/admin/newsletter/issues/{id}', { params }))).code).toBe(
    'ISSUE_SENT',
  );
});

test('a trial goes to its admin', async () => {
  const admin = await signUpStaff(shop, 'admin');
  await admin.api('POST /api/admin/newsletter/tests', { body: { subject: 'Draft', body: 'Hello' } });
  expect(await copies(admin.email, '[Test] Draft')).toHaveLength(1);
});

test('an address gets three confirmations a day, a network is limited, and a link lasts a week', async () => {
  shop.skipTime(DAY);
  const email = newEmail();
  for (let count = 0; count < 12; count++) await ask(email);
  expect((await refusal(ask(newEmail()))).status).toBe(429);
  expect(await mailTo(shop, email)).toHaveLength(3);
  shop.skipTime(8 * DAY);
  expect((await refusal(confirm(email))).code).toBe('LINK_EXPIRED');
});
