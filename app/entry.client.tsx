import { startTransition, StrictMode, useEffect, type ReactNode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { HydratedRouter } from 'react-router/dom';

function App(): ReactNode {
  // For styles and tests that depend on whether the page is interactive yet.
  useEffect(() => document.documentElement.setAttribute('data-hydrated', ''), []);
  return <HydratedRouter />;
}

startTransition(() => {
  hydrateRoot(
    document,
    <StrictMode>
      <App />
    </StrictMode>,
  );
});
