import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { useAuth } from '~/features/auth';

/** Public pages are the same for everyone, so these parts load after hydration, and for members alone. */
function forMembers<Props extends object>(Part: ComponentType<Props>): ComponentType<Props> {
  return function MemberPart(props: Props): ReactNode {
    return (
      useAuth().member && (
        <Suspense>
          <Part {...props} />
        </Suspense>
      )
    );
  };
}

export const CardFit = forMembers(lazy(async () => ({ default: (await import('./card-fit')).CardFit })));

export const ProductFit = forMembers(
  lazy(async () => ({ default: (await import('./product-fit')).ProductFit })),
);

export const ServerFilter = forMembers(
  lazy(async () => ({ default: (await import('./server-filter')).ServerFilter })),
);
