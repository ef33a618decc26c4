import { squareName } from '../../../../core/board.ts';
import type { Problem, ProblemFields } from '../../../../core/problem.ts';
import { isSameProblem } from '../../../../methods/problems.ts';
import { TIE_RULES } from '../../../../solvers/search/tie-rules.ts';
import { editProblem } from '../../model/edit-problem.ts';
import type { Versus } from './use-versus.ts';

/** Changes one side, or with null both. Returns false, with a message shown, if that is refused. */
export function changeSides(versus: Versus, side: number | null, change: ProblemFields): boolean {
  const { view } = versus;
  return versus.guarded(() => {
    const edits = view.problems.map((problem, index) =>
      side === null || side === index ? editProblem(problem, change) : { problem, remark: null },
    );
    // A tie rule may move the start, and the other side must go with it.
    const leader = edits.find(({ problem }) => TIE_RULES[problem.tie].topLeftOnly) ?? edits[0];
    const { board, start } = leader.problem;
    const [left, right] = edits.map(({ problem }): Problem =>
      problem.start === start
        ? problem
        : editProblem(problem, { start: squareName(board, start) }).problem,
    );
    if (isSameProblem(left, view.problems[0]) && isSameProblem(right, view.problems[1])) return;
    versus.open({ ...view, problems: [left, right], step: 0 });
    const remark = leader.remark ?? edits.find((edit) => edit.remark)?.remark;
    if (remark) versus.tell({ kind: 'info', text: remark });
  });
}
