import * as Tabs from '@radix-ui/react-tabs';
import type { ReactNode } from 'react';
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
  const { label, ids, panels, selected, onSelect, retryOn } = props;
  const { name, note, body } = panels[selected];
  return (
    <Tabs.Root
      className="panel"
      data-shows={selected}
      value={selected}
      onValueChange={(value) => onSelect(ids.find((id) => id === value) ?? selected)}
    >
      <Tabs.List className="tabs" aria-label={label}>
        {ids.map((id) => (
          <Tabs.Trigger key={id} value={id}>
            {panels[id].name}
            {panels[id].count ? <span className="count">{panels[id].count}</span> : null}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      <Tabs.Content key={selected} value={selected} className="tab-content" tabIndex={-1}>
        {note && <p className="panel-note">{note}</p>}
        <section className="panel-body" aria-label={name}>
          <Contained retryOn={retryOn}>{body}</Contained>
        </section>
      </Tabs.Content>
    </Tabs.Root>
  );
}
