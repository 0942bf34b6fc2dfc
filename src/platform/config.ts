import { resolve } from 'node:path';
import { z } from 'zod';
import { OperatorError } from './errors';

const MIB = 1024 * 1024;
const count = z.coerce.number({ error: 'must be a number' }).int().positive();
const webAddress = z.url({ protocol: /^https?$/, error: 'must be an http or https address' });
const commaList = z.string().transform((text) => text.split(',').map((item) => item.trim()));

export const environmentSchema = z.object({
  PORT: count.max(65535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  PUBLIC_URL: webAddress
    .regex(/^https?:\/\/[^/?#@]+\/?$/i, 'must be like https://shop.example.com, with no path')
    .optional(),
  DATA_DIR: z.string().default('data'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
    .optional(),
  S3_BUCKET: z.string().optional(),
  S3_ENDPOINT: webAddress.optional(),
  S3_PUBLIC_ENDPOINT: webAddress.optional(),
  S3_REGION: z.string().default('us-east-1'),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  S3_FORCE_PATH_STYLE: z.stringbool({ error: 'must be true or false' }).optional(),
  SMTP_URL: z
    .string()
    .regex(/^smtps?:\/\//, 'must start with smtp:// or smtps://')
    .refine(
      (address) => URL.canParse(address) && new URL(address).hostname,
      'must be a valid address; percent-encode # / ? in a password',
    )
    .optional(),
  CLAMAV_URL: z
    .string()
    .regex(
      /^(tcp:\/\/[^/]+\/?|unix:\/.+)$/,
      'must be like tcp://localhost:3310 or unix:/run/clamav/clamd.ctl',
    )
    .refine((address) => URL.canParse(address), 'must be a valid address')
    .optional(),
  MAIL_FROM: z
    .string()
    .regex(
      /^([^<>]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/,
      'must be like shop@example.com or Shop <shop@example.com>',
    )
    .optional(),
  METRICS_TOKEN: z
    .string()
    .regex(/^\S{24,}$/, 'must be 24 characters or more, without spaces')
    .optional(),
  SHUTDOWN_DELAY_SECONDS: z.coerce.number({ error: 'must be a number' }).min(0).max(300).default(0),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  RATE_LIMITS: z.enum(['on', 'off']).default('on'),
  TRUSTED_PROXIES: commaList
    .pipe(
      z.array(
        z.union(
          [z.enum(['loopback', 'uniquelocal']), z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()],
          'must list addresses or ranges',
        ),
      ),
    )
    .refine((ranges) => !ranges.some((range) => range.endsWith('/0')), 'must not trust every address')
    .default(['loopback']),
  MESSAGE_ORIGINS: commaList.pipe(z.array(webAddress)).default([]),
  WEBHOOKS_ALLOW_PRIVATE: z.stringbool({ error: 'must be true or false' }).default(false),
  STRIPE_SECRET_KEY: z
    .string()
    .regex(
      /^[sr]k_(live|test)_\S+$/,
      'must be a secret key, which starts with sk_ or rk_, then live_ or test_',
    )
    .optional(),
  STRIPE_WEBHOOK_SECRET: z
    .string()
    .regex(/^whsec_[^\s,]+([\s,]+whsec_[^\s,]+)*$/, 'must list signing secrets, which start with whsec_')
    .optional(),
  PAYPAL_CLIENT_ID: z.string().optional(),
  PAYPAL_CLIENT_SECRET: z.string().optional(),
  PAYPAL_WEBHOOK_ID: z.string().optional(),
  PAYPAL_ENVIRONMENT: z.enum(['live', 'test']).default('live'),
  TWILIO_ACCOUNT_SID: z
    .string()
    .regex(/^AC\w+$/, 'must start with AC')
    .optional(),
  TWILIO_AUTH_TOKEN: z.string().optional(),
  TWILIO_FROM: z.e164('must be a phone number such as +12025550143').optional(),
  DISCORD_CLIENT_ID: z.string().optional(),
  DISCORD_CLIENT_SECRET: z.string().optional(),
  LIMIT_FAILED_SIGN_INS_BEFORE_CAPTCHA: count.default(5),
  LIMIT_FAILED_SIGN_INS: count.default(20),
  LIMIT_FAILED_SIGN_IN_MINUTES: count.max(1440).default(15),
  LIMIT_NETWORK_CALLS_BEFORE_CAPTCHA: count.default(3),
  LIMIT_NETWORK_CALLS_PER_HOUR: count.default(30),
  LIMIT_LINKS_PER_HOUR: count.default(5),
  LIMIT_RELEASE_FILE_BYTES: count.default(2048 * MIB),
  LIMIT_ARCHIVE_ENTRIES: count.default(200_000),
  LIMIT_ARCHIVE_LEVELS: count.default(3),
  LIMIT_PARSED_FILE_BYTES: count.default(256 * MIB),
  LIMIT_FILE_DEPTH: count.default(512),
  LIMIT_READER_SECONDS: z.coerce.number({ error: 'must be a number' }).positive().max(3600).default(120),
  LIMIT_READER_BYTES: count.min(256 * MIB, 'must be at least 268435456 (256 MiB)').default(1536 * MIB),
  LIMIT_READER_PROCESSES: count.default(2),
  LIMIT_MEDIA_FILE_BYTES: count.default(200 * MIB),
  LIMIT_IMAGE_BYTES: count.default(20 * MIB),
  LIMIT_IMAGE_PIXELS: count.default(50_000_000),
  LIMIT_JSON_BYTES: count.default(MIB),
  LIMIT_LARGE_JSON_BYTES: count.default(8 * MIB),
  LIMIT_JSON_DEPTH: count.default(512),
  LIMIT_CART_LINES: count.max(100).default(100),
  LIMIT_WRONG_COUPONS_PER_HOUR: count.default(30),
  LIMIT_LICENCE_CHECKS_PER_HOUR: count.default(600),
  LIMIT_POSTS_PER_HOUR: count.default(60),
  LIMIT_ACTIVE_REQUESTS: count.default(64),
  LIMIT_WAITING_REQUESTS: count.default(500),
  LIMIT_WAITING_SECONDS: count.max(600).default(5),
  LIMIT_ATTACHMENT_BYTES: count.max(100 * MIB).default(10 * MIB),
  LIMIT_ATTACHMENTS_PER_MESSAGE: count.max(100).default(5),
  LIMIT_ATTACHMENTS_PER_DAY: count.default(100),
  LIMIT_CONFIRMATIONS_PER_DAY: count.default(3),
  LIMIT_PAGE_DEFAULT: count.default(50),
  LIMIT_PAGE_MAX: count.default(100),
});
type Environment = z.output<typeof environmentSchema>;

export interface StripeConfig {
  /** Only the sandbox sets this; no setting can. */
  apiUrl?: string;
  secretKey: string;
  webhookSecret: string;
}

export interface PayPalConfig {
  apiUrl: string;
  clientId: string;
  clientSecret: string;
  webhookId: string;
}

export interface DiscordConfig {
  url: string;
  clientId: string;
  clientSecret: string;
}

export interface TwilioConfig {
  apiUrl: string;
  accountSid: string;
  authToken: string;
  from: string;
}

export interface S3Config {
  bucket: string;
  region: string;
  /** Absent for Amazon's own. */
  endpoint?: string;
  /** Where buyers reach it, if that differs. */
  publicEndpoint?: string;
  forcePathStyle: boolean;
  credentials: { accessKeyId: string; secretAccessKey: string };
}

export interface Config {
  /** A demo runs on loopback against the sandbox. Only `serve --demo` and `seed` make one. */
  isDemo: boolean;
  host: string;
  port: number;
  /** An origin: no path and no trailing slash. */
  publicUrl: string;
  dataDir: string;
  databaseUrl: string | null;
  s3: S3Config | null;
  smtpUrl: string | null;
  /** Null: no-reply@ the public host, under the shop's name. */
  mailFrom: string | null;
  /** Null turns metrics off. */
  metricsToken: string | null;
  /** How long a stopping server still takes requests, while /readyz tells its load balancer to send none. */
  shutdownDelaySeconds: number;
  logLevel: Environment['LOG_LEVEL'];
  rateLimits: boolean;
  /** For one server's reads, and as many again for its writes. */
  requests: { active: number; waiting: number; waitSeconds: number };
  signInLimits: {
    failuresBeforeCaptcha: number;
    failuresAllowed: number;
    failureWindowMinutes: number;
    /** Registrations and requests for mail from one network. */
    networkCallsBeforeCaptcha: number;
    networkCallsPerHour: number;
    /** Recovery and activation links to one address. */
    linksPerHour: number;
  };
  /** Those whose X-Forwarded-For names the caller. */
  trustedProxies: string[];
  /** Origins besides the site's own whose window messages the pages accept. */
  messageOrigins: string[];
  webhooksAllowPrivate: boolean;
  stripe: StripeConfig | null;
  paypal: PayPalConfig | null;
  discord: DiscordConfig | null;
  twilio: TwilioConfig | null;
  /** Where clamd listens, if uploads are to be scanned. */
  clamav: { host: string; port: number } | { path: string } | null;
  /** For the processes that read users' files. Time and memory are for one file. */
  reading: {
    processes: number;
    seconds: number;
    memoryBytes: number;
    limits: { archiveEntries: number; archiveLevels: number; parsedBytes: number; depth: number };
  };
  limits: {
    releaseFileBytes: number;
    /** A video, sound or document in a product's gallery. */
    mediaFileBytes: number;
    imageBytes: number;
    imagePixels: number;
    jsonBytes: number;
    largeJsonBytes: number;
    jsonDepth: number;
    cartLines: number;
    wrongCouponsPerHour: number;
    licenceChecksPerHour: number;
    postsPerHour: number;
    attachmentBytes: number;
    attachmentsPerMessage: number;
    attachmentsPerDay: number;
    /** Newsletter confirmations to one address. */
    confirmationsPerDay: number;
    pageDefault: number;
    pageMax: number;
  };
}

export function readConfig(variables: Record<string, string | undefined>): Config {
  const given = Object.fromEntries(
    Object.entries(variables).map(([name, value]) => [name, value?.trim() || undefined]),
  );
  const parsed = environmentSchema.safeParse(given);
  if (!parsed.success) {
    const faults = parsed.error.issues.map(({ path, message }) => `${String(path[0])}: ${message}`);
    throw new OperatorError(`A setting is wrong.\n${faults.join('\n')}`);
  }
  const env = parsed.data;
  const publicUrl = new URL(env.PUBLIC_URL ?? `http://localhost:${env.PORT}`);
  return {
    isDemo: false,
    host: env.HOST,
    port: env.PORT,
    publicUrl: publicUrl.origin,
    dataDir: resolve(env.DATA_DIR),
    databaseUrl: env.DATABASE_URL ?? null,
    s3: readS3(env),
    smtpUrl: env.SMTP_URL ?? null,
    mailFrom: env.MAIL_FROM ?? null,
    metricsToken: env.METRICS_TOKEN ?? null,
    shutdownDelaySeconds: env.SHUTDOWN_DELAY_SECONDS,
    logLevel: env.LOG_LEVEL,
    rateLimits: env.RATE_LIMITS === 'on',
    requests: {
      active: env.LIMIT_ACTIVE_REQUESTS,
      waiting: env.LIMIT_WAITING_REQUESTS,
      waitSeconds: env.LIMIT_WAITING_SECONDS,
    },
    signInLimits: {
      failuresBeforeCaptcha: env.LIMIT_FAILED_SIGN_INS_BEFORE_CAPTCHA,
      failuresAllowed: env.LIMIT_FAILED_SIGN_INS,
      failureWindowMinutes: env.LIMIT_FAILED_SIGN_IN_MINUTES,
      networkCallsBeforeCaptcha: env.LIMIT_NETWORK_CALLS_BEFORE_CAPTCHA,
      networkCallsPerHour: env.LIMIT_NETWORK_CALLS_PER_HOUR,
      linksPerHour: env.LIMIT_LINKS_PER_HOUR,
    },
    trustedProxies: env.TRUSTED_PROXIES,
    messageOrigins: env.MESSAGE_ORIGINS.map((address) => new URL(address).origin),
    webhooksAllowPrivate: env.WEBHOOKS_ALLOW_PRIVATE,
    stripe: readStripe(env),
    paypal: readPayPal(env),
    discord: readDiscord(env),
    twilio: readTwilio(env),
    clamav: readClamav(env),
    reading: {
      processes: env.LIMIT_READER_PROCESSES,
      seconds: env.LIMIT_READER_SECONDS,
      memoryBytes: env.LIMIT_READER_BYTES,
      limits: {
        archiveEntries: env.LIMIT_ARCHIVE_ENTRIES,
        archiveLevels: env.LIMIT_ARCHIVE_LEVELS,
        parsedBytes: env.LIMIT_PARSED_FILE_BYTES,
        depth: env.LIMIT_FILE_DEPTH,
      },
    },
    limits: {
      releaseFileBytes: env.LIMIT_RELEASE_FILE_BYTES,
      mediaFileBytes: env.LIMIT_MEDIA_FILE_BYTES,
      imageBytes: env.LIMIT_IMAGE_BYTES,
      imagePixels: env.LIMIT_IMAGE_PIXELS,
      jsonBytes: env.LIMIT_JSON_BYTES,
      largeJsonBytes: env.LIMIT_LARGE_JSON_BYTES,
      jsonDepth: env.LIMIT_JSON_DEPTH,
      cartLines: env.LIMIT_CART_LINES,
      wrongCouponsPerHour: env.LIMIT_WRONG_COUPONS_PER_HOUR,
      licenceChecksPerHour: env.LIMIT_LICENCE_CHECKS_PER_HOUR,
      postsPerHour: env.LIMIT_POSTS_PER_HOUR,
      attachmentBytes: env.LIMIT_ATTACHMENT_BYTES,
      attachmentsPerMessage: env.LIMIT_ATTACHMENTS_PER_MESSAGE,
      attachmentsPerDay: env.LIMIT_ATTACHMENTS_PER_DAY,
      confirmationsPerDay: env.LIMIT_CONFIRMATIONS_PER_DAY,
      pageDefault: env.LIMIT_PAGE_DEFAULT,
      pageMax: env.LIMIT_PAGE_MAX,
    },
  };
}

/** A shop that others can reach would otherwise mail them links to localhost. */
export function requirePublicUrl(host: string, variables: Record<string, string | undefined>): void {
  if (variables.PUBLIC_URL?.trim() || /^(localhost|::1|127(\.\d+){3})$/.test(host)) return;
  throw new OperatorError(`PUBLIC_URL must be set, since HOST ${host} is open to other machines.`);
}

function readS3(env: Environment): S3Config | null {
  const keys = allOrNone(env, ['S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY']);
  if (!keys && env.S3_ENDPOINT) throw new OperatorError('S3_BUCKET must be set too, since S3_ENDPOINT is.');
  return (
    keys && {
      bucket: keys.S3_BUCKET,
      region: env.S3_REGION,
      endpoint: env.S3_ENDPOINT,
      publicEndpoint: env.S3_PUBLIC_ENDPOINT,
      forcePathStyle: env.S3_FORCE_PATH_STYLE ?? env.S3_ENDPOINT !== undefined,
      credentials: { accessKeyId: keys.S3_ACCESS_KEY_ID, secretAccessKey: keys.S3_SECRET_ACCESS_KEY },
    }
  );
}

function readStripe(env: Environment): StripeConfig | null {
  const keys = allOrNone(env, ['STRIPE_SECRET_KEY', 'STRIPE_WEBHOOK_SECRET']);
  return keys && { secretKey: keys.STRIPE_SECRET_KEY, webhookSecret: keys.STRIPE_WEBHOOK_SECRET };
}

function readPayPal(env: Environment): PayPalConfig | null {
  const keys = allOrNone(env, ['PAYPAL_CLIENT_ID', 'PAYPAL_CLIENT_SECRET', 'PAYPAL_WEBHOOK_ID']);
  const hosts = { live: 'https://api-m.paypal.com', test: 'https://api-m.sandbox.paypal.com' };
  return (
    keys && {
      apiUrl: hosts[env.PAYPAL_ENVIRONMENT],
      clientId: keys.PAYPAL_CLIENT_ID,
      clientSecret: keys.PAYPAL_CLIENT_SECRET,
      webhookId: keys.PAYPAL_WEBHOOK_ID,
    }
  );
}

function readDiscord(env: Environment): DiscordConfig | null {
  const keys = allOrNone(env, ['DISCORD_CLIENT_ID', 'DISCORD_CLIENT_SECRET']);
  return (
    keys && {
      url: 'https://discord.com',
      clientId: keys.DISCORD_CLIENT_ID,
      clientSecret: keys.DISCORD_CLIENT_SECRET,
    }
  );
}

function readTwilio(env: Environment): TwilioConfig | null {
  const keys = allOrNone(env, ['TWILIO_ACCOUNT_SID', 'TWILIO_AUTH_TOKEN', 'TWILIO_FROM']);
  return (
    keys && {
      apiUrl: 'https://api.twilio.com',
      accountSid: keys.TWILIO_ACCOUNT_SID,
      authToken: keys.TWILIO_AUTH_TOKEN,
      from: keys.TWILIO_FROM,
    }
  );
}

function readClamav({ CLAMAV_URL }: Environment): Config['clamav'] {
  if (!CLAMAV_URL) return null;
  const { protocol, hostname, port, pathname } = new URL(CLAMAV_URL);
  if (protocol === 'unix:') return { path: decodeURIComponent(pathname) };
  return { host: hostname.replace(/^\[|\]$/g, ''), port: Number(port || 3310) };
}

function allOrNone<Name extends keyof Environment>(
  env: Environment,
  names: Name[],
): Record<Name, string> | null {
  const missing = names.filter((name) => env[name] === undefined);
  if (missing.length === names.length) return null;
  if (missing.length > 0) {
    throw new OperatorError(`${missing.join(' and ')} must be set too: ${names.join(', ')} go together.`);
  }
  return env as Record<Name, string>;
}
