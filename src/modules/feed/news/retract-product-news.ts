import { retractNotices } from '#modules/notifications';
import type { Step } from '#platform/context';
import { noticeKey } from './audiences';

/** Followers' notices repeat a product's name and description, and lead to its page. */
export function retractProductNews(step: Step, productId: string): Promise<void> {
  return retractNotices(step, noticeKey('product', productId));
}
