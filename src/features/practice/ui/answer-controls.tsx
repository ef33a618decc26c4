import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Action } from '../../../ui/actions/action.ts';
import { useKeys } from '../../../ui/actions/use-keys.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { REVEALING_HINT } from '../model/scorecard.ts';
import { numbersAction, PRACTICE_ACTIONS, type Send } from './practice-actions.ts';
import styles from './answer-controls.module.css';

export function NumberPad({ from, to, send }: { from: number; to: number; send: Send }): ReactNode {
  useKeys([numbersAction(from, to)], send);
  return (
    <div className={styles.pad} role="group" aria-label="Number pad">
      {Array.from({ length: to - from + 1 }, (_, index) => (
        <Button key={index} onClick={() => send({ type: 'NUMBER', value: from + index })}>
          {from + index}
        </Button>
      ))}
    </div>
  );
}

/** `used` is how many hints this question has had. */
export function HintButton({ used, send }: { used: number; send: Send }): ReactNode {
  const { hint } = PRACTICE_ACTIONS;
  useKeys([hint], send);
  const reveals = used + 1 >= REVEALING_HINT;
  return (
    <Button
      title={reveals ? `A revealed answer scores nothing (${hint.keys[0]})` : hint.keys[0]}
      onClick={() => hint.run(send)}
    >
      <Lightbulb aria-hidden="true" />
      {reveals ? 'Show the answer' : used === 0 ? hint.label : 'Another hint'}
    </Button>
  );
}

interface KeyedProps<Target> {
  readonly action: Action<Target>;
  readonly on: Target;
  readonly primary?: boolean;
  readonly icon?: ReactNode;
  /** In place of the action's own. */
  readonly label?: string;
}

/** An action's button, whose key works for as long as the button is shown. */
export function KeyedButton<Target>({
  action,
  on,
  primary,
  icon,
  label = action.label,
}: KeyedProps<Target>): ReactNode {
  const [key] = action.keys;
  useKeys([action], on);
  return (
    <Button
      variant={primary ? 'primary' : undefined}
      aria-keyshortcuts={key}
      title={`Key: ${key}`}
      onClick={() => action.run(on)}
    >
      {icon}
      {label}
    </Button>
  );
}
