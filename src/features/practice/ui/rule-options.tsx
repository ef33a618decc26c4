import type { ReactNode } from 'react';
import { say } from '../../../text/say.ts';
import { Field } from '../../../ui/controls/field.tsx';
import type { RuleContext } from '../model/warnsdorff-machine.ts';
import { printTask } from '../model/task.ts';
import type { PracticeEvent } from '../model/attempt.ts';
import { Checkbox } from '../../../ui/controls/checkbox.tsx';
import { Select } from '../../../ui/controls/select.tsx';
import type { ModeProps } from './mode.ts';
import { AidSwitch, OptionsRow } from './options.tsx';
import { TIE_CHOICES } from '../model/tie-text.ts';

interface OptionsProps {
  readonly mode: ModeProps;
  readonly skip: RuleContext['skip'];
  readonly send: (event: PracticeEvent) => void;
}

export function RuleOptions({ mode, skip, send }: OptionsProps): ReactNode {
  const { moves = 'all', tie = 'any' } = printTask(mode.task);
  const lengths = [...new Set(['1', '3', '5', '10', '20', moves, 'all'])].toSorted(
    (a, b) => (Number(a) || 999) - (Number(b) || 999),
  );
  const drop = (change: Partial<RuleContext['skip']>): void => {
    const next = { ...skip, ...change };
    send({ type: 'SKIP', ...next });
    mode.setAids({ skip: (['reach', 'rate'] as const).filter((stage) => next[stage]) });
  };
  return (
    <>
      <OptionsRow>
        <Field>
          {say({ defaultMessage: 'Length' })}
          <Select
            name="moves"
            value={moves}
            options={lengths.map((length) => [
              length,
              length === 'all'
                ? say({ defaultMessage: 'the whole tour' })
                : say(
                    { defaultMessage: '{moves, plural, one {# move} other {# moves}}' },
                    { moves: Number(length) },
                  ),
            ])}
            onChange={(length) => mode.changeTask({ moves: length })}
          />
        </Field>
        <Field>
          {say({ defaultMessage: 'Tie rule' })}
          <Select<string>
            name="tie"
            value={tie}
            options={TIE_CHOICES}
            onChange={(rule) => mode.changeTask({ tie: rule })}
          />
        </Field>
      </OptionsRow>
      <OptionsRow>
        <Checkbox checked={!skip.reach} onChange={(asked) => drop({ reach: !asked })}>
          {say({ defaultMessage: 'I mark the squares' })}
        </Checkbox>
        <Checkbox checked={!skip.rate} onChange={(asked) => drop({ rate: !asked })}>
          {say({ defaultMessage: 'I rate them' })}
        </Checkbox>
        {skip.rate && (
          <AidSwitch mode={mode} aid="ratings">
            {say({ defaultMessage: 'Show ratings' })}
          </AidSwitch>
        )}
        <AidSwitch mode={mode} aid="heatmap">
          {say({ defaultMessage: 'Show every square’s rating (accessibility)' })}
        </AidSwitch>
      </OptionsRow>
    </>
  );
}
