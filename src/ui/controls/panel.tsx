import * as Tabs from '@radix-ui/react-tabs';
import { memo, type ReactNode } from 'react';
import { useStable } from '../hooks/use-stable.ts';
import { sameData } from '../same-data.ts';
import { Contained } from './contained.tsx';

export interface PanelContent {
  /** The region's name. */
  readonly name: string;
  readonly note?: ReactNode;
  /** A number shown on its tab. */
  readonly count?: number;
  readonly body: ReactNode;
}

export function Panel({
  name,
  note,
  body,
  retryOn,
}: PanelContent & { retryOn: unknown }): ReactNode {
  return (
    <section className="panel" aria-label={name}>
      <header>
        <h2>{name}</h2>
        <span className="panel-note">{note}</span>
      </header>
      <div className="panel-body">
        <Contained retryOn={retryOn}>{body}</Contained>
      </div>
    </section>
  );
}

interface TabbedProps<Id extends string> {
  readonly label: string;
  readonly ids: readonly Id[];
  readonly panels: Readonly<Record<Id, PanelContent>>;
  readonly selected: Id;
  readonly onSelect: (id: Id) => void;
  readonly retryOn: unknown;
}

export function TabbedPanel<Id extends string>(props: TabbedProps<Id>): ReactNode {
  const { label, ids, panels, selected, retryOn } = props;
  const { name, note, body } = panels[selected];
  const onSelect = useStable((value: string) =>
    props.onSelect(ids.find((id) => id === value) ?? selected),
  );
  const tabs = ids.map((id) => ({ id, name: panels[id].name, count: panels[id].count }));
  return (
    <Tabs.Root className="panel" value={selected} onValueChange={onSelect}>
      <TabList label={label} tabs={tabs} />
      <Tabs.Content key={selected} value={selected} className="tab-content" tabIndex={-1}>
        {note && <p className="panel-note">{note}</p>}
        <section className="panel-body" aria-label={name}>
          <Contained retryOn={retryOn}>{body}</Contained>
        </section>
      </Tabs.Content>
    </Tabs.Root>
  );
}

interface TabListProps {
  readonly label: string;
  readonly tabs: readonly { id: string; name: string; count: number | undefined }[];
}

const TabList = memo(function TabList({ label, tabs }: TabListProps): ReactNode {
  return (
    <Tabs.List className="tabs" aria-label={label}>
      {tabs.map(({ id, name, count }) => (
        <Tabs.Trigger key={id} value={id}>
          {name}
          {count ? <span className="count">{count}</span> : null}
        </Tabs.Trigger>
      ))}
    </Tabs.List>
  );
}, sameData);
