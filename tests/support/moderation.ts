/** Serves as a copyright notice and as a counter-notice. */
export const declaration = {
  legalName: 'Test Author',
  address: '1 Example Street',
  statement: 'I modelled it, and published it first.',
  isSworn: true,
} as const;
