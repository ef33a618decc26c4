import type { PanelId } from '../../../../methods/method.ts';
import type { Stride } from '../../../../timeline/pace.ts';

export const STRIDE_CHOICES: readonly (readonly [Stride, string])[] = [
  ['state', 'by state'],
  ['move', 'by move'],
  ['dead-end', 'by dead end'],
  ['bookmark', 'by bookmark'],
];

const PANEL_NAMES: readonly (readonly [PanelId, string])[] = [
  ['candidates', 'Candidates'],
  ['heatmap', 'Accessibility'],
  ['choices', 'Choices'],
  ['working', 'The method’s working'],
  ['stack', 'Call stack'],
  ['machine', 'State machine'],
  ['code', 'Code'],
  ['tree', 'Search tree'],
  ['visits', 'Visit numbers'],
];

/** Those of a method's panels that are worth showing to an audience, with their names. */
export function panelChoices(panels: readonly PanelId[]): (readonly [PanelId, string])[] {
  return PANEL_NAMES.filter(([id]) => panels.includes(id));
}
