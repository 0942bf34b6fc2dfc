import { redirect } from 'react-router';

export function loader(): Response {
  return redirect('/sumbit-studio', 301);
}
