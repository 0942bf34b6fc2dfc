import type { LoginResult } from '#contracts/identity';
import type { Context } from '#platform/context';
import type { Device } from '../sessions/device';
import { advanceLogin } from './advance-login';
import { checkPassword, loginRefusal } from './check-password';

export async function logIn(
  context: Context,
  { email, password, captchaTokens }: { email: string; password: string; captchaTokens: string[] },
  device: Device,
): Promise<LoginResult> {
  const known = await context.db
    .selectFrom('users')
    .select(['id', 'passwordHash'])
    .where('email', '=', email)
    .executeTakeFirst();
  if (!known) throw loginRefusal('invalidEmail', 'No account has this email address.');
  return checkPassword(context, known, { password, visitor: { captchaTokens, device } }, (step, user) =>
    advanceLogin(step, user, { device }),
  );
}
