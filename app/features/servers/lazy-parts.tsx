import { lazy, Suspense, type ComponentProps, type ComponentType, type ReactNode } from 'react';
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

const LazyCartWarnings = lazy(async () => ({ default: (await import('./cart-warnings')).CartWarnings }));

/** Visitors get these too, once there is a cart to check. */
export function CartWarnings(props: ComponentProps<typeof LazyCartWarnings>): ReactNode {
  return (
    <Suspense>
      <LazyCartWarnings {...props} />
    </Suspense>
  );
}
