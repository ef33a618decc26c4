import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/controls/button.tsx';
import { REVEALING_HINT } from '../model/scorecard.ts';
import { useCharacterKey } from '../../../ui/hooks/use-character-key.ts';

export function NumberPad({
  from,
  to,
  onNumber,
}: {
  from: number;
  to: number;
  onNumber: (value: number) => void;
}): ReactNode {
  useCharacterKey(
    /^\d$/,
    (key) => Number(key) >= from && Number(key) <= to && onNumber(Number(key)),
  );
  return (
    <div className="pad" role="group" aria-label="Number pad">
      {Array.from({ length: to - from + 1 }, (_, index) => (
        <Button key={index} onClick={() => onNumber(from + index)}>
          {from + index}
        </Button>
      ))}
    </div>
  );
}

/** `used` is how many hints this question has had. */
export function HintButton({ used, onHint }: { used: number; onHint: () => void }): ReactNode {
  useCharacterKey(/^h$/i, onHint);
  const reveals = used + 1 >= REVEALING_HINT;
  return (
    <Button title={reveals ? 'A revealed answer scores nothing (H)' : 'H'} onClick={onHint}>
      <Lightbulb aria-hidden="true" />
      {reveals ? 'Show the answer' : used === 0 ? 'Hint' : 'Another hint'}
    </Button>
  );
}

interface KeyedProps {
  /** The letter that also presses it. */
  readonly letter: string;
  readonly primary?: boolean;
  readonly onPress: () => void;
  readonly children: ReactNode;
}

export function KeyedButton({ letter, primary, onPress, children }: KeyedProps): ReactNode {
  useCharacterKey(new RegExp(`^${letter}$`, 'i'), onPress);
  return (
    <Button
      variant={primary ? 'primary' : undefined}
      aria-keyshortcuts={letter}
      title={`Key: ${letter}`}
      onClick={onPress}
    >
      {children}
    </Button>
  );
}
