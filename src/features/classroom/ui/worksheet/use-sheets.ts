import { useCallback, useEffect, useRef } from 'react';
import { attemptJob, InputError } from '../../../../core/input-error.ts';
import type { Job } from '../../../../core/run.ts';
import type { Worksheet } from '../../model/worksheet/worksheet.ts';
import { drawSheets, type ExerciseSheet } from '../../model/worksheet/sheets.ts';
import { useJob } from '../../../../ui/hooks/use-job.ts';

interface Draw {
  /** Earlier settings, while the sheets for the latest are being drawn. */
  readonly drawnFor: Worksheet;
  readonly sheets: readonly ExerciseSheet[];
  readonly refusal?: string;
}

function* draw(drawnFor: Worksheet): Job<Draw> {
  const sheets = yield* attemptJob(drawSheets(drawnFor));
  return sheets instanceof InputError
    ? { drawnFor, sheets: [], refusal: sheets.message }
    : { drawnFor, sheets };
}

export function useSheets(worksheet: Worksheet): Draw & { printWhenDrawn: () => void } {
  const drawn = useJob(useCallback(() => draw(worksheet), [worksheet]));
  const isCurrent = drawn?.drawnFor === worksheet;
  // A click on Print can be the very thing that commits a typed setting.
  const printWaits = useRef(false);
  useEffect(() => {
    if (!isCurrent || !printWaits.current) return;
    printWaits.current = false;
    if (drawn.sheets.length > 0) print();
  }, [isCurrent, drawn]);
  return {
    ...(drawn ?? { drawnFor: worksheet, sheets: [] }),
    printWhenDrawn() {
      if (isCurrent) print();
      else printWaits.current = true;
    },
  };
}
