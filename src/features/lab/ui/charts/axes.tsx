import { format, type ScaleContinuousNumeric } from 'd3';
import type { ReactNode } from 'react';
import { Label, textWidth } from './chart.tsx';

export type Scale = ScaleContinuousNumeric<number, number>;

export interface Axis {
  readonly scale: Scale;
  readonly ticks: readonly number[];
  readonly title: string;
  readonly print?: (value: number) => string;
}

/** The room under a plot that its axis needs. */
export const AXIS_HEIGHT = 42;

export function printTick(value: number): string {
  return format(',~f')(value);
}

/** The room to the left of a plot that these ticks and a title need. */
export function axisWidth(ticks: readonly number[], print = printTick): number {
  return 36 + Math.max(...ticks.map((tick) => textWidth(print(tick))), 10);
}

/** About this many round numbers on a logarithmic scale. */
export function logTicks([low, high]: readonly number[], most: number): number[] {
  const first = Math.floor(Math.log10(low));
  const powers = Array.from(
    { length: Math.ceil(Math.log10(high)) - first + 1 },
    (_, index) => first + index,
  );
  const choices = [[1, 1.5, 2, 3, 4, 5, 6, 7, 8, 9], [1, 2, 3, 5, 7], [1, 2, 5], [1, 3], [1]].map(
    (digits) =>
      powers
        .flatMap((power) => digits.map((digit) => Number(`${digit}e${power}`)))
        .filter((tick) => tick >= low && tick <= high),
  );
  return choices.find(({ length }) => length <= most) ?? choices[choices.length - 1];
}

export function BottomAxis({ axis, y }: { axis: Axis; y: number }): ReactNode {
  const { scale, ticks, title, print = printTick } = axis;
  const [left, right] = scale.range();
  const marks = ticks.map((tick) => `M${scale(tick)} ${y}v4`).join('');
  return (
    <>
      <path d={`M${left} ${y}H${right}${marks}`} stroke="var(--line)" fill="none" />
      {ticks.map((tick) => (
        <Label key={tick} x={scale(tick)} y={y + 13}>
          {print(tick)}
        </Label>
      ))}
      <Label x={(left + right) / 2} y={y + 31} fontWeight={600}>
        {title}
      </Label>
    </>
  );
}

/** Both axes, with a grid line at each height. */
export function Axes({ x, y }: { x: Axis; y: Axis }): ReactNode {
  const [left, right] = x.scale.range();
  const [bottom, top] = y.scale.range();
  const print = y.print ?? printTick;
  const grid = y.ticks.map((tick) => `M${left} ${y.scale(tick)}H${right}`).join('');
  return (
    <>
      <path d={grid} stroke="var(--edge)" fill="none" />
      <path d={`M${left} ${top}V${bottom}`} stroke="var(--line)" fill="none" />
      {y.ticks.map((tick) => (
        <Label key={tick} x={left - 6} y={y.scale(tick)} anchor="end">
          {print(tick)}
        </Label>
      ))}
      <Label transform={`translate(14 ${(top + bottom) / 2}) rotate(-90)`} fontWeight={600}>
        {y.title}
      </Label>
      <BottomAxis axis={x} y={bottom} />
    </>
  );
}
