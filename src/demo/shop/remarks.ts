import type { Category } from '#contracts/taxonomy';

export interface Remark {
  rating: number;
  comment: string;
  /** The studio's answer. */
  reply?: string;
}

const five = (comment: string): Remark => ({ rating: 5, comment });

const anyProduct: Remark[] = [
  five('Exactly what the pictures show. Set up in five minutes.'),
  five('My players noticed within the hour. Would get it again.'),
  { rating: 4, comment: 'Good work and tidy files. I only wish there were more of it.' },
  five('Third thing I have from this studio, and they have not missed yet.'),
];

const byCategory: Partial<Record<Category, Remark[]>> = {
  'structures-maps': [
    five('Pasted cleanly with no floating blocks. People keep stopping to take screenshots.'),
    five('The silhouette is great from every side. It became our spawn the same evening.'),
    five('Saved our build team a good two weeks.'),
    {
      rating: 4,
      comment: 'Lovely outside. Budget an afternoon for doing the interior yourself.',
      reply: 'That is fair! We leave it solid so that you can lay out the rooms you need.',
    },
    {
      rating: 3,
      comment: 'Well made, but smaller than I pictured. Check the dimensions first.',
      reply: 'Sorry about that. The exact size is under Includes.',
    },
  ],
  'items-weapons': [
    five('These are our top-tier dungeon drops now, and everyone is grinding for them.'),
    five('No plugin needed, which was the selling point for us.'),
    {
      rating: 4,
      comment: 'Great shapes. I nudged the hand position a little in Blockbench.',
      reply: 'Glad the sources came in handy.',
    },
  ],
  'models-entities': [
    five('So much character. It has become the unofficial mascot of our server.'),
    five('One reload and it was walking around. The config is easy to tune.'),
    {
      rating: 4,
      comment: 'Beautiful model. An idle animation only, so I added a walk myself.',
      reply: 'Thank you! More animations are the thing we hear most.',
    },
  ],
  'item-maker-projects': [
    five('Dropped the folder into Oraxen, reloaded, done. No clashes with our other packs.'),
    five('Charming, and the colours sit well next to ordinary blocks.'),
    { rating: 4, comment: 'Works well with ItemsAdder. I would love more colour variants.' },
  ],
  textures: [
    five('Crisp at every GUI scale, and it layers over our pack without trouble.'),
    { rating: 4, comment: 'A small set, but every piece is usable.' },
  ],
  'plugins-scripts': [
    five('Does one thing and does it properly. I read the whole source over a coffee.'),
    five('Replaced a much heavier plugin for us.'),
    { rating: 4, comment: 'Works as described. I had to translate the messages by hand.' },
  ],
};

export function reviewsFor(category: Category): Remark[] {
  return [...(byCategory[category] ?? []), ...anyProduct];
}

/** A customer's question, the studio's answer, and sometimes a last word. */
export const conversations: string[][] = [
  [
    'Can I change the colours to match our server?',
    'Of course. The license lets you change anything for your own server.',
    'Perfect, thank you!',
  ],
  ['Do I have to pay again when there is an update?', 'No. Every release shows up under your purchases.'],
  [
    'We put this live last weekend and it was all anyone talked about.',
    'That made our day. Send us a screenshot some time!',
  ],
  [
    'Is it all right to show this in our server trailer?',
    'Yes, please do. Credit is welcome.',
    'Will do. It goes out on Friday.',
  ],
  [
    'Any plans for more in this style?',
    'We are sketching a few. Follow the studio and you will see them first.',
  ],
];
