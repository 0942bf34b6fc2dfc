import { ChevronLeft, ChevronRight } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { Button, LinkButton } from './button';
import { Row } from './layout';

interface PaginationProps {
  total: number;
  limit: number;
  offset: number;
  label?: string;
  /** Without it, the pages are links that set `offset` in the address. */
  onChange?: (offset: number) => void;
}

export function Pagination({ total, limit, offset, label = 'Pages', onChange }: PaginationProps): ReactNode {
  const [searchParams] = useSearchParams();
  const last = Math.max(1, Math.ceil(total / limit));
  const current = Math.floor(offset / limit) + 1;
  if (last === 1 && current === 1) return null;
  const pages = [...new Set([1, current - 1, current, current + 1, last])].filter(
    (page) => page >= 1 && page <= last,
  );

  function control(page: number, name: string, content: ReactNode): ReactNode {
    const pageOffset = (page - 1) * limit;
    const look = {
      size: 'small',
      variant: page === current ? 'primary' : 'ghost',
      'aria-label': name,
      'aria-current': page === current ? 'page' : undefined,
    } as const;
    if (onChange)
      return (
        <Button {...look} onClick={() => onChange(pageOffset)}>
          {content}
        </Button>
      );
    const search = new URLSearchParams(searchParams);
    if (page === 1) search.delete('offset');
    else search.set('offset', String(pageOffset));
    return (
      <LinkButton {...look} to={{ search: search.toString() }}>
        {content}
      </LinkButton>
    );
  }

  return (
    <Row as="nav" aria-label={label} gap={1} justify="center">
      {current > 1 && control(Math.min(current - 1, last), 'Previous page', <ChevronLeft aria-hidden />)}
      {pages.map((page) => (
        <Fragment key={page}>
          {page > 1 && !pages.includes(page - 1) && <span aria-hidden>…</span>}
          {control(page, `Page ${page}`, page)}
        </Fragment>
      ))}
      {current < last && control(current + 1, 'Next page', <ChevronRight aria-hidden />)}
    </Row>
  );
}
