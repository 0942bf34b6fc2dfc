import { describe, expect, test } from 'vitest';
import { earn, owedStudio } from '../support/earnings';
import { refusal, send } from '../support/http';
import { useMarket } from '../support/market';
import { logIn, signUp } from '../support/members';
import { buy } from '../support/orders';
import { payOut } from '../support/payouts';
import { publishProduct } from '../support/products';

describe('statements', () => {
  const { shop } = useMarket();

  test("each month opens with the last one's close, and its lines lead from one to the other", async () => {
    const first = await owedStudio(shop, 'stripe');
    await earn(shop, first, 1999);
    const today = shop.context.clock.now();
    shop.skipTime(Date.UTC(today.getUTCFullYear(), today.getUTCMonth() + 2, 1) - today.getTime());
    const studio = { ...first, owner: await logIn(shop, first.owner) };
    await payOut(studio);
    const product = await publishProduct(shop, studio, { priceCents: 500, name: '=Castle' });
    await buy(shop, await signUp(shop), [product.id]);

    const { api, token } = studio.owner;
    const months = await api('GET /api/studios/{id}/statements', { params: { id: studio.id } });
    expect(months).toMatchObject([
      { openingCents: 10_800, earnedCents: 450, paidOutCents: 10_800, closingCents: 450 },
      { openingCents: 10_800, earnedCents: 0, paidOutCents: 0, closingCents: 10_800 },
      { openingCents: 0, earnedCents: 10_800, paidOutCents: 0, closingCents: 10_800 },
    ]);
    const read = (month = '') =>
      api('GET /api/studios/{id}/statements/{month}', { params: { id: studio.id, month } });
    expect(await read(months[2]?.month)).toMatchObject({
      isFinal: true,
      lines: [{ kind: 'sale', count: 2, grossCents: 11_999, commissionCents: 1199, balanceCents: 10_800 }],
    });
    expect((await refusal(read('2020-13'))).status).toBe(404);

    const sheet = await send(shop, `/api/studios/${studio.id}/statements/${months[0]?.month}/lines.csv`, {
      token,
    });
    expect((await sheet.text()).trim().split('\r\n').slice(1)).toEqual([
      ',Opening balance,,,,,,108.00',
      expect.stringMatching(/,Payout,pyt_\w+,,-108.00,0.00,-108.00,0.00$/),
      expect.stringMatching(/,Sale,ord_\w+,'=Castle,5.00,-0.50,4.50,4.50$/),
      ',Closing balance,,,,,,4.50',
    ]);
  });
});
