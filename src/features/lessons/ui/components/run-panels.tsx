import { type ReactNode, useMemo } from 'react';
import { parseChoice } from '../../../../core/fields.ts';
import { runOf } from '../../../../methods/method-run.ts';
import type { Moment } from '../../../../methods/method.ts';
import type { Scene } from '../../../../methods/scene.ts';
import { say } from '../../../../text/say.ts';
import { Timeline } from '../../../../timeline/timeline.ts';
import { CallStack } from '../../../../ui/panels/call-stack.tsx';
import { Candidates } from '../../../../ui/panels/candidates.tsx';
import { Heatmap } from '../../../../ui/panels/heatmap.tsx';
import { SearchTreeView } from '../../../../ui/panels/search-tree-view.tsx';
import { SheetView } from '../../../../ui/panels/sheet-view.tsx';
import styles from './run-panels.module.css';

const NAMES = ['heatmap', 'candidates', 'stack', 'tree', 'working'] as const;

interface Props {
  /** Separated by spaces. */
  readonly names: string;
  readonly moment: Moment;
  readonly scene: Scene;
  readonly showRatings: boolean;
  readonly lastStep: number;
  readonly onSeek: (step: number) => void;
}

/** The debugger's own panels, beside a lesson's board. */
export function RunPanels({
  names,
  moment,
  scene,
  showRatings,
  lastStep,
  onSeek,
}: Props): ReactNode {
  const { problem, sheet, stack } = moment;
  const timeline = useMemo(() => new Timeline(runOf(problem), lastStep), [problem, lastStep]);
  const panels: Record<(typeof NAMES)[number], [string, ReactNode]> = {
    heatmap: [
      say({ defaultMessage: 'Accessibility' }),
      <Heatmap key="" scene={scene} showNumbers />,
    ],
    candidates: [
      say({ defaultMessage: 'Candidates' }),
      <Candidates
        key=""
        scene={scene}
        showRatings={showRatings}
        alternatives={[]}
        onForce={() => {}}
      />,
    ],
    stack: [
      say({ defaultMessage: 'Call stack' }),
      stack && <CallStack key="" stack={stack} selected={moment.depth} />,
    ],
    tree: [
      say({ defaultMessage: 'Search tree' }),
      stack && (
        <SearchTreeView key={timeline.id} timeline={timeline} stack={stack} onSeek={onSeek} />
      ),
    ],
    working: [sheet?.name ?? '', sheet && <SheetView key="" board={problem.board} sheet={sheet} />],
  };
  return (
    <div className={styles.runPanels}>
      {names.split(' ').map((name) => {
        const [heading, body] = panels[parseChoice('panels', name, NAMES)];
        return (
          <div key={name} role="group" aria-label={heading} data-panel={name}>
            <b>{heading}</b>
            <div className={styles.inset}>{body}</div>
          </div>
        );
      })}
    </div>
  );
}
