/** One call that an adapter made, and the sandbox's answer. */
export interface Exchange {
  method: string;
  /** As at the real provider, without the query. */
  path: string;
  sent: string;
  status: number;
  answer: unknown;
}

/** Each gives what is at odds with the provider's published contract. */
export interface Contract {
  checkCall(exchange: Exchange): string[];
  checkWebhook(event: unknown): string[];
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
