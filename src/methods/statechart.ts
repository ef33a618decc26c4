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

interface Exit {
  readonly to: string;
  /** Null if it is always taken. */
  readonly guard: string | null;
}

/** The ways out of each state, in the order in which the machine tries them. */
export function exitsOf(machine: AnyStateMachine): Record<string, readonly Exit[]> {
  const exits = Object.values(machine.root.states).map(({ key, transitions }): [string, Exit[]] => [
    key,
    [...transitions.values()].flat().map(({ target, guard = null }) => {
      if (guard !== null && typeof guard !== 'string')
        throw new Error(`A guard of ${key} has no name.`);
      return { to: target?.[0].key ?? key, guard };
    }),
  ]);
  return Object.fromEntries(exits);
}

/** Reads the states and transitions off the machine itself, so the chart cannot drift from it. */
export function chartOf(machine: AnyStateMachine, style: ChartStyle): Statechart {
  return {
    states: Object.values(machine.root.states).map(({ key, type }) => {
      const [col, row] = style.places[key];
      return { id: key, label: style.labels[key], col, row, final: type === 'final' };
    }),
    transitions: Object.entries(exitsOf(machine)).flatMap(([from, exits]) =>
      exits.map(({ to, guard }) => {
        // The unguarded exit comes last, and is taken because the first guard fails.
        const first = exits[0].guard;
        const otherwise = first === null ? '' : style.guards[first][1];
        return { from, to, condition: guard === null ? otherwise : style.guards[guard][0] };
      }),
    ),
  };
}
