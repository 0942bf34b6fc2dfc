import type { ReactNode } from 'react';
import { SkeletonList } from './skeleton';
import { ErrorState } from './states';
import type { Resource } from './use-resource';

interface LoadedProps<Data> {
  resource: Resource<Data>;
  skeleton?: ReactNode;
  errorTitle?: string;
  children: (data: Data) => ReactNode;
}

/** A resource's three faces: skeleton, error with Retry, and content. */
export function Loaded<Data>({
  resource,
  skeleton = <SkeletonList />,
  errorTitle,
  children,
}: LoadedProps<Data>): ReactNode {
  if (resource.error)
    return <ErrorState title={errorTitle} error={resource.error} onRetry={resource.reload} />;
  return resource.data === undefined ? skeleton : children(resource.data);
}
