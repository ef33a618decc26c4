import { memo, type ReactNode, useEffect, useState } from 'react';
import { onAddressChange } from '../../../platform/address/address-bar.ts';
import { linkTo } from '../../../platform/address/address.ts';
import { lessonLink } from '../../../platform/address/links.ts';
import { changeSettings, useSettings } from '../../../platform/storage/settings.ts';
import { Notice } from '../../../ui/controls/notice.tsx';

const isFrontDoor = (hash: string): boolean => /^#?\/?$/.test(hash);
const dismiss = (): void => changeSettings({ welcomed: true });

/** A line for whoever comes in by `#/`. It stays as they step, so that the board does not jump. */
export const Welcome = memo(function Welcome(): ReactNode {
  const { welcomed } = useSettings();
  const [cameByFrontDoor, setCameByFrontDoor] = useState(() => isFrontDoor(location.hash));
  useEffect(() => onAddressChange((hash) => setCameByFrontDoor(isFrontDoor(hash))), []);
  if (welcomed || !cameByFrontDoor) return null;
  return (
    <Notice kind="info" onDismiss={dismiss}>
      New here? Begin with <a href={lessonLink('knights-graph')}>the first lesson</a>, or{' '}
      <a href={linkTo('practice')}>try a tour by hand in Practice</a>.
    </Notice>
  );
});
