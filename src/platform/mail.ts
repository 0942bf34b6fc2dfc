import { createTransport } from 'nodemailer';
import type { Logger } from 'pino';
import type { Config } from './config';

export interface Mail {
  to: string;
  subject: string;
  text: string;
  html: string;
  headers?: Record<string, string>;
}

export interface Mailer {
  /** Ids sort in the order in which mails were queued, which is not always that of their sending. */
  send(mail: Mail, id: string): Promise<void>;
}

/** By default a silent mail server would hold each job for ten minutes, and other jobs would wait behind them. */
const patience = { connectionTimeout: 10_000, greetingTimeout: 15_000, socketTimeout: 60_000 };

export function createSmtpMailer({ smtpUrl, mailFrom, publicUrl }: Config, log: Logger): Mailer {
  if (!smtpUrl) {
    log.warn('SMTP_URL is not set: mail waits in the job queue, and nobody can verify an email address.');
    return { send: () => Promise.reject(new Error('SMTP_URL is not set.')) };
  }
  const transport = createTransport({ url: smtpUrl, ...patience });
  return {
    async send({ to, ...content }, id) {
      // A mail that is sent again after a crash keeps its id, by which many mail services drop the repeat.
      const messageId = `<${id}@${new URL(publicUrl).hostname}>`;
      // As an object the address is taken whole, never parsed as a list.
      await transport.sendMail({ ...content, messageId, from: mailFrom, to: { name: '', address: to } });
    },
  };
}
