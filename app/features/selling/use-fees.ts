import { formatMoney } from '#contracts/money';
import { useSite } from '~/features/shell/use-site';
import { countOf } from '~/ui/format';

/** The shop's current terms, worded for a page. */
export function useFees(): Record<'commission' | 'share' | 'minimumPrice' | 'hold', string> {
  const { commissionBasisPoints, minimumPriceCents, earningsHoldDays } = useSite().settings;
  return {
    commission: `${commissionBasisPoints / 100}%`,
    share: `${(10_000 - commissionBasisPoints) / 100}%`,
    minimumPrice: formatMoney(minimumPriceCents),
    hold: countOf(earningsHoldDays, 'day'),
  };
}
