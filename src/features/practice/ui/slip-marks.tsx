import type { ReactNode } from 'react';
import type { Board } from '../../../core/board.ts';
import type { QuestionStage, Slip } from '../model/scorecard.ts';
import { Rings } from '../../../ui/board/annotations.tsx';
import { Line } from '../../../ui/board/board-lines.tsx';

/** A slip, drawn: what was wrongly counted in vermilion, or what should have been in blue. */
export function SlipMarks({
  board,
  stage,
  slip,
}: {
  board: Board;
  stage: QuestionStage;
  slip: Slip;
}): ReactNode {
  const { kind, square, culprits } = slip;
  const isCount = stage === 'rate' || stage === 'count';
  const showsTruth = isCount && (kind === 'missedMove' || kind === 'countedTooMany');
  return (
    <>
      {isCount &&
        culprits.map((culprit) => (
          <Line
            key={culprit}
            kind={showsTruth ? 'counted' : 'undone'}
            board={board}
            squares={[square, culprit]}
            pathLength={100}
            // Drawn only between the squares, so that it crosses neither one's number.
            style={{ strokeDasharray: '0 19 64 100', strokeLinecap: 'butt' }}
          />
        ))}
      <Rings board={board} squares={culprits} tone={showsTruth ? 'counted' : 'wrong'} />
    </>
  );
}
