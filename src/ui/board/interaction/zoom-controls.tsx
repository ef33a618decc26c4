import { LocateFixed, Maximize, Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { say } from '../../../text/say.ts';
import { IconButton } from '../../controls/icon-button.tsx';
import type { BoardZoom } from './use-board-zoom.ts';
import styles from './zoom-controls.module.css';

export function ZoomControls({
  zoom,
  follow = say({ defaultMessage: 'Follow the knight' }),
}: {
  zoom: BoardZoom;
  follow?: string;
}): ReactNode {
  const { canZoomIn, canZoomOut, follows } = zoom;
  return (
    <div className={styles.boardZoom}>
      <IconButton
        icon={Plus}
        label={say({ defaultMessage: 'Zoom in on the board' })}
        unavailable={!canZoomIn}
        onClick={() => zoom.zoomBy(2)}
      />
      <IconButton
        icon={Minus}
        label={say({ defaultMessage: 'Zoom out of the board' })}
        unavailable={!canZoomOut}
        onClick={() => zoom.zoomBy(0.5)}
      />
      <IconButton
        icon={Maximize}
        label={say({ defaultMessage: 'Show the whole board' })}
        unavailable={!canZoomOut}
        onClick={() => zoom.zoomBy(0)}
      />
      <IconButton
        icon={LocateFixed}
        label={follow}
        aria-pressed={follows}
        onClick={() => zoom.setFollows(!follows)}
      />
    </div>
  );
}
