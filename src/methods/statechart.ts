import type { AnyStateMachine } from 'xstate';

export interface ChartState {
  readonly id: string;
  readonly label: string;
  readonly final: boolean;
  /** Its place on a grid whose cells each hold one state. */
  readonly col: number;
  readonly row: number;
}

export interface ChartTransition {
  readonly from: string;
  readonly to: string;
  /** When it is taken; empty if always. */
  readonly condition: string;
}

export interface Statechart {
  readonly states: readonly ChartState[];
  readonly transitions: readonly ChartTransition[];
}

/** What a machine's definition does not say: where each state goes, and the words to use. */
export interface ChartStyle {
  readonly labels: Readonly<Record<string, string>>;
  readonly places: Readonly<Record<string, readonly [col: number, row: number]>>;
  readonly guards: Readonly<Record<string, readonly [holds: string, fails: string]>>;
}

/** Reads the states and transitions off the machine itself, so the chart cannot drift from it. */
export function chartOf(machine: AnyStateMachine, style: ChartStyle): Statechart {
  const nodes = Object.values(machine.root.states);
  return {
    states: nodes.map(({ key, type }) => {
      const [col, row] = style.places[key];
      return { id: key, label: style.labels[key], col, row, final: type === 'final' };
    }),
    transitions: nodes.flatMap((node) => {
      const exits = [...node.transitions.values()].flat();
      const words = exits.flatMap(({ guard }) =>
        typeof guard === 'string' ? [style.guards[guard]] : [],
      );
      // The unguarded exit comes last, and is taken because the first guard fails.
      const otherwise = words.at(0)?.[1] ?? '';
      return exits.map(({ target }, index) => ({
        from: node.key,
        to: target?.[0].key ?? node.key,
        condition: words.at(index)?.[0] ?? otherwise,
      }));
    }),
  };
}
