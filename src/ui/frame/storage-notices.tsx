import { type ReactNode, useState } from 'react';
import { storageHealth } from '../../platform/storage/saved.ts';
import { useStore } from '../../platform/storage/store.ts';
import { Notice } from '../controls/notice.tsx';

const CAUSES = {
  blocked: 'this browser blocks storage',
  full: 'this browser’s storage is full',
  damaged: 'is damaged',
  newer: 'is from a newer Knightstep',
};

export function StorageNotices({
  remedy = 'Practice can export it',
}: {
  remedy?: string;
}): ReactNode {
  const health = useStore(storageHealth);
  const { notSaving, setAside } = health;
  const [dismissed, setDismissed] = useState(false);
  return (
    <>
      {notSaving && !dismissed && (
        <Notice kind="warning" onDismiss={() => setDismissed(true)}>
          Not saving: {CAUSES[notSaving]}. Your work lasts until this page closes; {remedy}.
        </Notice>
      )}
      {setAside.map((item) => (
        <Notice
          key={item.what}
          kind="warning"
          onDismiss={() =>
            storageHealth.set({ ...health, setAside: setAside.filter((other) => other !== item) })
          }
        >
          {item.what}: what was saved {CAUSES[item.why]}. It is set aside untouched, and new work is
          saved beside it.
        </Notice>
      ))}
    </>
  );
}
