import { redirect } from 'react-router';

export function loader(): Response {
  return redirect('/admin/applications');
}

export default function AdminStart(): null {
  return null;
}
