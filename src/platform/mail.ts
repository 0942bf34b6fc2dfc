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

export function createSmtpMailer({ smtpUrl, mailFrom }: Config, log: Logger): Mailer {
  if (!smtpUrl) {
    log.warn('SMTP_URL is not set: mail waits in the job queue, and nobody can verify an email address.');
    return { send: () => Promise.reject(new Error('SMTP_URL is not set.')) };
  }
  const transport = createTransport(smtpUrl);
  return {
    async send({ to, ...content }) {
      // As an object the address is taken whole, never parsed as a list.
      await transport.sendMail({ ...content, from: mailFrom, to: { name: '', address: to } });
    },
  };
}
