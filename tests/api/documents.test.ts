import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { refusal, send } from '../support/http';
import { useShop } from '../support/shop';

const shop = useShop();

const show = (id: string) => shop.api('GET /api/documents/{id}', { params: { id } });

async function putInDataDirectory(path: string, content: string) {
  const { dataDir } = shop.context.config;
  await mkdir(join(dataDir, 'docs'), { recursive: true });
  await writeFile(join(dataDir, path), content);
}

test('the packaged documents are served as Markdown', async () => {
  const response = await send(shop, '/docs/privacy-policy.md');
  expect(response.headers.get('content-type')).toBe('text/markdown; charset=utf-8');
  expect(await response.text()).toMatch(/^# Privacy Policy/);
});

test("an operator's copy wins without a restart, and is sanitised", async () => {
  expect((await show('terms-of-service')).title).toBe('Terms of Service');
  await putInDataDirectory(
    'docs/terms-of-service.md',
    '\uFEFF# Our Terms\r\n\r\nBe **kind**. [Go](javascript:alert(1))<script>alert(1)</script>',
  );
  expect(await show('terms-of-service')).toEqual({
    title: 'Our Terms',
    html: '<p>Be <strong>kind</strong>. Go</p>\n',
  });
});

test('an added document without a heading is titled by its name', async () => {
  await putInDataDirectory('docs/refund-policy.md', 'Ask us.');
  expect((await show('refund-policy')).title).toBe('Refund policy');
});

test.each(['missing', '../outside'])('the document %s is not found', async (id) => {
  await putInDataDirectory('outside.md', 'Private.');
  expect(await refusal(show(id))).toMatchObject({
    status: 404,
    message: `Document with id ${id} not found.`,
  });
});
