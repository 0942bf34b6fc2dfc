import type { ReactNode } from 'react';
import { LinkButton } from '~/ui/button';
import { Card } from '~/ui/card';
import { Page, Section } from '~/ui/layout';
import { ClosingCall } from './closing-call';
import { EarningsCalculator } from './earnings-calculator';
import { Hero } from './hero';
import styles from './selling.module.css';
import { Topics } from './topics';
import { useFees } from './use-fees';

export function FeesPage(): ReactNode {
  const { commission, share, minimumPrice, hold } = useFees();
  const terms = [
    {
      amount: commission,
      title: 'Commission',
      text: 'Taken from each sale, and rounded down in your favour.',
    },
    { amount: 'Free', title: 'To open and to list', text: 'Applying, products and teammates cost nothing.' },
    { amount: minimumPrice, title: 'Lowest price', text: 'Or give a product away, which costs you nothing.' },
    {
      amount: hold,
      title: 'Earnings are pending',
      text: 'After that they count towards your available balance.',
    },
  ];
  const questions = {
    'Who pays the card or PayPal fee?': `The shop does, out of its commission. The ${share} is yours whichever way the buyer pays.`,
    'What if a cart holds products from several studios?':
      'The buyer pays once. Each product is a line of its own, and each studio earns on its own lines.',
    'What if the commission changes?':
      'An order keeps the rate that applied at its checkout. A change never reaches back to earlier sales.',
    'Which currency is used?': 'Prices, earnings and balances are all in US dollars.',
    'Where do I see what I earned?':
      'Your dashboard lists every sale with its commission, shows your balance, and exports the sales as a spreadsheet.',
  };
  const actions = (
    <>
      <LinkButton to="/sumbit-studio" variant="primary" size="large">
        Apply for a studio
      </LinkButton>
      <LinkButton to="/selling-guide" size="large">
        How selling works
      </LinkButton>
    </>
  );
  const lead = (
    <>
      One commission, and only when you sell. You <strong>keep {share} of every sale</strong>.
    </>
  );
  return (
    <>
      <Hero eyebrow="For creators" title="Fees and Pricing" lead={lead} actions={actions}>
        <EarningsCalculator />
      </Hero>
      <Page className={styles.page}>
        <Section title="The whole price list">
          <ul className={styles.tiles}>
            {terms.map(({ amount, title, text }) => (
              <Card as="li" key={title} className={styles.tile}>
                <p className={styles.amount}>{amount}</p>
                <h3>{title}</h3>
                <p className="muted">{text}</p>
              </Card>
            ))}
          </ul>
        </Section>
        <Section title="Questions">
          <Topics topics={questions} />
        </Section>
        <ClosingCall />
      </Page>
    </>
  );
}
