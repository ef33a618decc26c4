import { attempt, InputError } from '../../core/input-error.ts';
import { message } from '../../text/say.ts';
import { quoted } from '../../text/words.ts';
import { type Address, readFields, splitAddress } from './address.ts';
import { type FieldTable, type RouteName, ROUTES } from './routes.ts';

/** How a page's view is read from its address, and written back. */
export interface PageAddress<View> {
  readonly route: RouteName;
  /** What the bare route opens. */
  home(): View;
  /** There is no view if what the page is about is bad. Any other bad field takes its default. */
  read(hash: string): { view: View | undefined; errors: string[] };
  link(view: View): string;
  /** Whether a bad address shows the home view, because the last good one could be taken for what it names. */
  readonly clearsWhenBad?: true;
}

interface Definition<View, Table extends FieldTable> {
  /** Throws an InputError if there is nothing to show. */
  readonly viewOf: (address: Address<Table>) => View;
  readonly link: (view: View) => string;
  readonly clearsWhenBad?: true;
}

export function pageAddress<Name extends RouteName, View>(
  route: Name,
  { viewOf, ...rest }: Definition<View, (typeof ROUTES)[Name]>,
): PageAddress<View> {
  return {
    route,
    ...rest,
    home: () => viewOf(readFields(ROUTES[route], {})),
    read(hash) {
      const { path, fields } = splitAddress(hash);
      const address = readFields(ROUTES[route], fields);
      const view = attempt(() => {
        if (path === '' || path === route) return viewOf(address);
        throw new InputError(
          'address',
          message(
            {
              defaultMessage:
                'There is no page called {path}. Check the link, or choose a page from the menu above.',
            },
            { path: quoted(path) },
          ),
        );
      });
      return view instanceof InputError
        ? { view: undefined, errors: [view.message] }
        : { view, errors: address.errors };
    },
  };
}
