import { type ReactNode, Suspense, useInsertionEffect } from 'react';
import { useRoute } from '../platform/address/use-route.ts';
import { Contained } from '../ui/controls/contained.tsx';
import { useTheme } from '../ui/hooks/use-theme.ts';
import { ROUTES } from '../platform/address/routes.ts';
import { SiteHeader } from '../ui/frame/site-header.tsx';
import { PAGES } from './pages.tsx';

export function App(): ReactNode {
  const theme = useTheme();
  const page = useRoute();
  const Page = PAGES[page];
  // Before the views' own effects, so that a canvas reads the new theme's colours.
  useInsertionEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  // Likewise before a page's, so that a lesson can give a better one.
  useInsertionEffect(() => {
    document.title = `${ROUTES[page].title} · Knightstep`;
  }, [page]);
  return (
    <Contained retryOn={page} header={<SiteHeader page={page} />}>
      <Suspense>
        <Page />
      </Suspense>
    </Contained>
  );
}
