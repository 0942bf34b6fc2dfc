import { useEffect, type ReactNode } from 'react';
import { errorFromReply } from '#contracts/client';
import { api } from '~/api/browser';
import { toastErrors } from '~/ui/overlays/toast';

/** No page hears of a refused download. So calls go first, which open the sign-in or tell of the refusal. */
export function DownloadGuard(): ReactNode {
  useEffect(() => {
    window.addEventListener('click', holdDownload);
    return () => window.removeEventListener('click', holdDownload);
  }, []);
  return null;
}

function holdDownload(event: MouseEvent): void {
  const link = event.target instanceof Element && event.target.closest('a[download][href^="/api/"]');
  if (event.defaultPrevented || !(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  // The copy is outside the page, so its click does not come back here.
  const copy = Object.assign(document.createElement('a'), { href: link.href, download: link.download });
  checkDownload(link).then(() => copy.click(), toastErrors.onError);
}

async function checkDownload({ href, pathname }: HTMLAnchorElement): Promise<void> {
  await api('GET /api/me');
  // Only a product's file: asking would make an export twice, and count against the limit on zips.
  if (!pathname.endsWith('/download') || (await fetch(href, { method: 'HEAD' })).ok) return;
  // The answer to HEAD has no body that could say why.
  const again = await fetch(href, { redirect: 'manual', headers: { range: 'bytes=0-0' } });
  if (again.status >= 400) throw errorFromReply(again.status, await again.text());
}
