import type { ReactNode } from 'react';
import { formatNumber } from '../../../text/words.ts';
import { whyImpossible } from '../../../methods/impossibility.ts';
import type { Moment } from '../../../methods/method.ts';
import { mention, type Narration, glue } from '../../../methods/narration.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { NarrationView } from '../../../ui/panels/narration-view.tsx';
import type { Session } from './use-session.ts';

const PREFACES: Readonly<Record<Session['cause'], string | undefined>> = {
  asked: undefined,
  breakpoint: 'Breakpoint.',
  noHit: 'No breakpoint on the way.',
  noDeadEnd: 'No dead end on the way.',
};

/** The narration of the step, or of the frame that is selected. */
export function Commentary({
  session,
  seen,
  className,
}: {
  session: Session;
  seen: Moment;
  className?: string;
}): ReactNode {
  const { moment, isLast, cause, playing } = session;
  const { board } = moment.problem;
  if (seen === moment || !seen.stack) {
    const narration = narrationOf(moment, isLast);
    return (
      <NarrationView
        className={className}
        board={board}
        narration={narration}
        preface={PREFACES[cause]}
        silent={playing !== null}
      />
    );
  }
  const [{ enteredAt }] = seen.stack.frames(seen.depth, seen.depth);
  const narration: Narration = {
    title: `Frame ${formatNumber(seen.depth)}`,
    tone: 'plain',
    phrase: glue`The board as the call on ${mention(seen.knight)} saw it.`,
  };
  return (
    <NarrationView className={className} board={board} narration={narration}>
      <Button small onClick={() => session.seek(enteredAt)}>
        Go to step {formatNumber(enteredAt)}, which made it
      </Button>
      <Button small onClick={() => session.selectFrame(null)}>
        Back to the top frame
      </Button>
    </NarrationView>
  );
}

/** The last step of a run that has not ended is where it gave up. */
export function narrationOf(moment: Moment, isLast: boolean): Narration {
  const { step, problem, ending } = moment;
  if (!isLast || ending !== null) return moment.narration();
  const verdict = whyImpossible(problem)
    ? 'The search has proved nothing yet, though a rule shows that this problem is impossible.'
    : 'A tour does exist; this search has just not found it yet.';
  return { title: 'Gave up', tone: 'plain', phrase: glue`Step ${step} is the limit. ${verdict}` };
}
