import { area, curveStepAfter, scaleLinear } from 'd3';
import { memo, type ReactNode } from 'react';
import { formatCompact, formatNumber } from '../../text/words.ts';
import type { ProfileBin } from '../../timeline/depth-profile.ts';
import styles from './timeline-profile.module.css';

/** Room at the ends and the top for the cursor's dot, in pixels. */
export const INSET = 7;

type ProfileProps = Readonly<Record<'from' | 'to' | 'width' | 'base' | 'low' | 'high', number>>;

export const Profile = memo(function Profile(
  props: ProfileProps & { profile: ProfileBin[] },
): ReactNode {
  const { profile, from, to, width, base, low, high } = props;
  const x = scaleLinear([from, to], [INSET, width - INSET]);
  const y = scaleLinear([low, high], [base, INSET]).clamp(true);
  const edges =
    profile.length > 0
      ? [
          ...profile,
          { ...profile[profile.length - 1], first: profile[profile.length - 1].last + 1 },
        ]
      : [];
  // Each step is a tread centred on its number, so that the cursor sits in the middle of it.
  const band = area<ProfileBin>()
    .x(({ first }) => Math.max(0, Math.min(width, x(first - 0.5))))
    .curve(curveStepAfter)
    .digits(1);
  const floor = band.y0(base).y1(({ shallowest }) => y(shallowest))(edges);
  const range = band.y0(({ shallowest }) => y(shallowest)).y1(({ deepest }) => y(deepest))(edges);
  const deadEnds = profile
    .filter((bin) => bin.deadEnds > 0)
    .map(({ first, last }) => {
      const across = Math.max(2, first === last ? 0 : x(last + 1) - x(first) + 0.3);
      return `M${(x((first + last) / 2) - across / 2).toFixed(1)} ${base + 1}h${across.toFixed(1)}v5h-${across.toFixed(1)}z`;
    });
  const isWhole = to - from > to / 20;
  const ticks = x.ticks(Math.max(2, width / 130)).filter((tick) => Number.isInteger(tick));
  return (
    <>
      <path className={styles.floor} d={floor ?? ''} />
      <path className={styles.range} d={range ?? ''} />
      <path className={styles.deadEnds} data-dead-ends d={deadEnds.join('')} />
      <path className={styles.axis} d={`M0 ${base + 0.5}H${width}`} />
      {ticks.map((tick) => {
        const label = isWhole && tick >= 1e6 ? formatCompact(tick) : formatNumber(tick);
        const room = 4 * label.length;
        return (
          x(tick) >= room &&
          x(tick) <= width - room && (
            <text key={tick} className={styles.tick} x={x(tick)} y={base + 6} dy="0.62em">
              {label}
            </text>
          )
        );
      })}
    </>
  );
});
