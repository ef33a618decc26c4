import { attempt, InputError } from '../../core/input-error.ts';
import { message, say } from '../../text/say.ts';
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

const NOT_OPENED = say({
  defaultMessage: 'This link could not be opened, so the page shows something else instead.',
});
const PARTLY_OPENED = say({
  defaultMessage: 'Part of this link could not be used, so the page opened without it.',
});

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
      // A cause speaks of what the link asked for, which is not what the reader sees.
      if (view instanceof InputError)
        return { view: undefined, errors: [NOT_OPENED, view.message] };
      return { view, errors: address.errors.length > 0 ? [PARTLY_OPENED, ...address.errors] : [] };
    },
  };
}
