import type { Page } from '@playwright/test';
import { SESSION_COOKIE } from '#platform/actor';
import type { ShopAddress } from '../../support/http';
import { mailedCode, PASSWORD } from '../../support/members';
import { forgetStorage } from './tabs';
import { hydrated } from './test';

/** Signs the page's browser in without the popup. Call it before the `goto` that needs the member. */
export async function signInAs(page: Page, shop: ShopAddress, { token }: { token: string }) {
  const context = page.context();
  // A page that finds another member's traces starts afresh just after it has loaded, and would undo the first click.
  if ((await context.cookies()).some(({ name }) => name === SESSION_COOKIE)) await forgetStorage(page);
  await context.addCookies([
    { name: SESSION_COOKIE, value: token, url: shop.url, httpOnly: true, sameSite: 'Lax' },
  ]);
}

/** Gives the popup that `open` opens, once its form is ready. */
export async function openPopup(page: Page, open: () => Promise<unknown>) {
  const [popup] = await Promise.all([page.waitForEvent('popup'), open()]);
  await popup.waitForURL(/\/sign-in\?/);
  await hydrated(popup);
  return popup;
}

/** `screen` is the popup, or the page at /sign-in. */
export async function fillSignIn(screen: Page, { email, password }: { email: string; password: string }) {
  await screen.getByLabel('Email').fill(email);
  await screen.getByLabel('Password').fill(password);
  await screen.getByRole('button', { name: 'Sign in' }).click();
}

export async function fillRegistration(
  screen: Page,
  shop: ShopAddress,
  { email, nickname }: { email: string; nickname: string },
) {
  await screen.getByRole('button', { name: 'Create an account' }).click();
  await screen.getByLabel('Nickname').fill(nickname);
  await screen.getByLabel('Email').fill(email);
  await screen.getByLabel('Password').fill(PASSWORD);
  await screen.getByRole('button', { name: 'Create account' }).click();
  await screen.getByLabel('Verification code').waitFor();
  await screen.getByLabel('Verification code').fill(await mailedCode(shop, email));
  await screen.getByRole('button', { name: 'Verify' }).click();
}
