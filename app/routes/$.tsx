import { data } from 'react-router';

/** Without a route that matches, the root's loader would not run and the 404 page would lack the shell. */
export function loader(): never {
  throw data(null, { status: 404 });
}

export default function NotFound(): null {
  return null;
}
