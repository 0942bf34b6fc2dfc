import { categories, categoryNames, type Category } from '#contracts/taxonomy';

export const categoryOptions = categories.map((value) => ({ value, label: categoryNames[value] }));

export function readCategory(value: string): Category | undefined {
  return categories.find((category) => category === value);
}
