import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { attempt, InputError } from '../../core/input-error.ts';
import { onAddressChange, pushAddress, replaceAddress } from './address-bar.ts';
import { routeOf } from './address.ts';
import type { PageAddress } from './page-address.ts';

/** What the address bar holds as a page opens. */
export function openingView<View>(address: PageAddress<View>): { view: View; errors: string[] } {
  const { view = address.home(), errors } = address.read(location.hash);
  return { view, errors };
}

/** Calls back when the user changes this page's address, by Back, a link or typing. */
export function useNavigation<View>(
  address: PageAddress<View>,
  onNavigate: (view: View | undefined, errors: string[]) => void,
): void {
  const navigated = useEffectEvent((hash: string) => {
    if (routeOf(hash) !== address.route) return;
    const { view, errors } = address.read(hash);
    onNavigate(view, errors);
  });
  useEffect(() => onAddressChange((hash) => navigated(hash)), []);
}

/** Keeps the address bar equal to a link that changes by itself, as it does in play. */
export function useLiveAddress(link: string): void {
  // The address that the page opened on is left as typed until something changes.
  const written = useRef(link);
  useEffect(() => {
    if (link !== written.current) replaceAddress(link);
    written.current = link;
  }, [link]);
}

export interface AddressedView<View> {
  readonly view: View;
  readonly errors: readonly string[];
  /** Opens a view as a new history entry. If making it throws an InputError, it shows that and returns false. */
  readonly open: (make: () => View) => boolean;
  /** Shows a view in the present history entry. */
  readonly replace: (view: View) => void;
  /** Shows these errors, or with none dismisses them. */
  readonly report: (...errors: string[]) => void;
}

/** A page's view, kept equal to its address. */
export function useAddress<View>(address: PageAddress<View>): AddressedView<View> {
  const [state, setState] = useState(() => openingView(address));
  useNavigation(address, (view, errors) =>
    setState((old) => ({
      view: view ?? (address.clearsWhenBad ? address.home() : old.view),
      errors,
    })),
  );
  const report = (...errors: string[]): void => setState(({ view }) => ({ view, errors }));
  return {
    ...state,
    report,
    open(make) {
      const view = attempt(make);
      if (view instanceof InputError) {
        report(view.message);
        return false;
      }
      pushAddress(address.link(view));
      setState({ view, errors: [] });
      return true;
    },
    replace(view) {
      replaceAddress(address.link(view));
      setState({ view, errors: [] });
    },
  };
}
