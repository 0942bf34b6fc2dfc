import { stripeError } from './sessions';

export function existing<Value>(value: Value | undefined, id: string): Value {
  if (!value) throw stripeError(404, `No such object: '${id}'`, { code: 'resource_missing' });
  return value;
}

export function listObject(url: string, data: object[]): object {
  return { object: 'list', url, has_more: false, data };
}
