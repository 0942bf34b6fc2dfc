import type { Page } from '@playwright/test';
import { send } from '../support/http';
import { signUp } from '../support/members';
import { buy } from '../support/orders';
import { publishProduct } from '../support/products';
import { openStudio } from '../support/studios';
import { fillSignIn, openPopup, signInAs } from './support/sign-in';
import { expect, expectAccessible, test, visit } from './support/test';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

async function openInteractions(page: Page, { slug }: { slug: string }) {
  await visit(page, `/products/${slug}`);
  await page.getByRole('tab', { name: 'Interactions' }).click();
}

test("a visitor's comment survives the sign-in, and can be liked, answered and deleted", async ({
  page,
  shop,
}) => {
  const member = await signUp(shop, { nickname: 'Curious Cat' });
  await openInteractions(page, await publishProduct(shop, await openStudio(shop)));
  await page.getByLabel('Your comment').fill('Is <b>this</b> bold?');
  await fillSignIn(await openPopup(page, () => button(page, 'Post comment').click()), member);
  await expect(page.getByRole('article').getByText('Is <b>this</b> bold?')).toBeVisible();

  await button(page, 'Like').click();
  await expect(button(page, 'Liked 1')).toBeVisible();
  await button(page, 'Reply').click();
  await page.getByLabel('Reply to Curious Cat').fill('It is not.');
  await button(page, 'Post reply').click();
  await expect(page.getByRole('list', { name: 'Replies' })).toContainText('It is not.');
  await expectAccessible(page);

  await button(page, 'Delete comment').first().click();
  await button(page, 'Delete').click();
  await expect(page.getByText('This comment was deleted.')).toBeVisible();
});

test('an owner reviews a product, and its studio replies', async ({ page, shop }) => {
  const [studio, buyer] = [await openStudio(shop), await signUp(shop)];
  const product = await publishProduct(shop, studio, { priceCents: 0 });
  await buy(shop, buyer, [product.id]);
  await signInAs(page, shop, buyer);
  await openInteractions(page, product);
  await button(page, 'Write a review').click();
  await page.getByRole('radio', { name: '4 stars' }).check();
  await page.getByLabel('Your review').fill('Solid work');
  await expectAccessible(page);
  await button(page, 'Post review').click();
  await expect(page.getByRole('article').getByRole('img', { name: '4 out of 5 stars' })).toBeVisible();
  await expect(button(page, 'Edit your review')).toBeVisible();

  await signInAs(page, shop, studio.owner);
  await openInteractions(page, product);
  await button(page, /^Reply as/).click();
  await page.getByLabel("The studio's reply").fill('Thank you');
  await button(page, 'Post reply').click();
  await expect(page.getByRole('article')).toContainText(/replied.*Thank you/);
});

test("Follow shows only on another member's profile, and counts at once", async ({ page, shop }) => {
  const [star, fan] = [await signUp(shop, { nickname: 'Star' }), await signUp(shop, { nickname: 'Big Fan' })];
  await visit(page, `/profile/${star.slug}`);
  await expect(page.getByText(`@${star.slug}`)).toBeVisible();
  await expect(button(page, 'Follow')).toHaveCount(0);

  await signInAs(page, shop, fan);
  await visit(page, `/profile/${star.slug}`);
  await button(page, 'Follow').click();
  await expect(button(page, 'Following')).toBeVisible();
  await expect(page.getByText('1 follower')).toBeVisible();
  await page.getByRole('tab', { name: 'Followers' }).click();
  await page.getByRole('link', { name: 'Big Fan' }).click();
  await expect(page.getByText('1 following')).toBeVisible();
  await expect(button(page, /^Follow/)).toHaveCount(0);
});

test('an unknown profile is a 404', async ({ page }) => {
  expect((await visit(page, '/profile/nobody-at-all'))?.status()).toBe(404);
  await expect(page.getByRole('heading', { name: '404 User not Found' })).toBeVisible();
});

test('a token made in the dashboard works until it is revoked there', async ({ page, shop }) => {
  const studio = await openStudio(shop);
  await signInAs(page, shop, studio.owner);
  await visit(page, `/studio-dashboard/${studio.id}/tokens`);
  await button(page, 'New token').click();
  await page.getByLabel('Name').fill('Pipeline');
  await button(page, 'Create token').click();
  await expect(page.getByText('Choose at least one scope.')).toBeVisible();
  await page.getByLabel('sales:read').check();
  await expectAccessible(page);
  await button(page, 'Create token').click();

  const token = await page.getByText(/^blockyard_/).innerText();
  const balanceStatus = async () => (await send(shop, `/api/studios/${studio.id}/balance`, { token })).status;
  expect(await balanceStatus()).toBe(200);
  await button(page, 'Revoke Pipeline').click();
  await button(page, 'Revoke').click();
  await expect(page.getByText('No tokens yet')).toBeVisible();
  expect(await balanceStatus()).toBe(401);
});
