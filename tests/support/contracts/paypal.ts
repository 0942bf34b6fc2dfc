import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import { isRecord, type Contract } from './exchange';

interface Operation {
  requestBody?: { content: Record<string, unknown> };
  responses: Record<string, { $ref?: string; content?: Record<string, unknown> }>;
}
type Paths = Record<string, Record<string, Operation>>;

/** These have no description among the reference files. */
const undescribed = ['/v1/oauth2/token', '/v1/reporting/'];

const resources: [eventType: RegExp, file: string, schema: string][] = [
  [/^CHECKOUT\.ORDER\./, 'checkout_orders_v2.json', 'order'],
  [/^PAYMENT\.(CAPTURE\.(REFUNDED|REVERSED)|REFUND\.)/, 'payments_payment_v2.json', 'refund'],
  [/^PAYMENT\.CAPTURE\./, 'payments_payment_v2.json', 'capture-2'],
  [/^CUSTOMER\.DISPUTE\./, 'customer_disputes_v1.json', 'dispute'],
  [/^PAYMENT\.PAYOUTS-ITEM\./, 'payments_payouts_batch_v1.json', 'payout_item-2'],
];

/** PayPal's OpenAPI descriptions, from `directory`. */
export function payPalContract(directory: string): Contract {
  const ajv = new Ajv({
    strict: false,
    allErrors: true,
    validateSchema: false,
    unicodeRegExp: false,
    logger: false,
  });
  addFormats(ajv);
  const operations = readdirSync(directory)
    .filter((file) => file.endsWith('.json'))
    .flatMap((file) => {
      const description = JSON.parse(readFileSync(join(directory, file), 'utf8')) as { paths: Paths };
      ajv.addSchema(description, file);
      return Object.entries(description.paths).flatMap(([template, methods]) =>
        Object.entries(methods).map(([method, operation]) => ({ file, template, method, operation })),
      );
    });

  function check(label: string, value: unknown, file: string, steps: string[]) {
    const pointer = steps.map((step) => encodeURIComponent(step.replaceAll('/', '~1'))).join('/');
    const validate = ajv.getSchema(`${file}#/${pointer}`);
    if (!validate) return [`${label}: PayPal describes no ${steps.join(' ')}`];
    if (validate(value)) return [];
    return (validate.errors ?? [])
      .slice(0, 3)
      .map(({ instancePath, message }) => `${label}: ${instancePath} ${message}`);
  }

  return {
    checkCall({ method, path, sent, status, answer }) {
      if (undescribed.some((prefix) => path.startsWith(prefix))) return [];
      const found = operations.find(
        (each) =>
          each.method === method.toLowerCase() &&
          new RegExp(`^${each.template.replaceAll(/\{\w+\}/g, '[^/]+')}$`).test(path),
      );
      if (!found) return [`PayPal has no ${method} ${path}`];
      const { file, template, operation } = found;
      const at = ['paths', template, found.method];
      const json = ['content', 'application/json', 'schema'];
      const label = `${method} ${template}`;
      const hasBody = sent !== '' && operation.requestBody?.content['application/json'];
      const response = operation.responses[status];
      return [
        ...(hasBody ? check(`${label} sent`, JSON.parse(sent), file, [...at, 'requestBody', ...json]) : []),
        ...(status < 300 && !response ? [`${label} never answers ${status}`] : []),
        ...(status < 300 && response?.content
          ? check(`${label} ${status}`, answer, file, [...at, 'responses', String(status), ...json])
          : []),
        ...(status >= 400 && !isError(answer) ? [`${label} ${status} is not in the shape of an error`] : []),
      ];
    },

    checkWebhook(event) {
      if (!isRecord(event)) return ['A webhook is not an object'];
      const type = String(event.event_type);
      const [, file, schema] = resources.find(([pattern]) => pattern.test(type)) ?? [];
      return [
        ...check(type, event, 'notifications_webhooks_v1.json', ['components', 'schemas', 'event']),
        ...(file && schema ? check(type, event.resource, file, ['components', 'schemas', schema]) : []),
      ];
    },
  };
}

/** The descriptions fix each error's very wording, which is PayPal's own, so only the shape is compared. */
function isError(answer: unknown) {
  return (
    isRecord(answer) && ['name', 'message', 'debug_id'].every((field) => typeof answer[field] === 'string')
  );
}
