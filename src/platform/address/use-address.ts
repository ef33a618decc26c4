import { useEffect, useEffectEvent, useRef } from 'react';
import { onAddressChange, replaceAddress } from './address-bar.ts';

/** Keeps the address bar equal to `address`, and calls back when the user changes it. */
export function useAddress(address: string, onNavigate: (hash: string) => void): void {
  const navigated = useEffectEvent(onNavigate);
  useEffect(() => onAddressChange((hash) => navigated(hash)), []);

  // The address that the page opened on is left as typed until something changes.
  const written = useRef(address);
  useEffect(() => {
    if (address !== written.current) replaceAddress(address);
    written.current = address;
  }, [address]);
}
