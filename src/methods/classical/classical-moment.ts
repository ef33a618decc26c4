import type { AnyMachineSnapshot } from 'xstate';
import { type Square, squareName } from '../../core/board.ts';
import { deciding, type Problem } from '../../core/problem.ts';
import type { Checkpoint, Ending } from '../../core/run.ts';
import { checkpointOf, endingOf } from './rules-runner.ts';
import { type Choice, type Position, reachOf } from '../../solvers/classical/rules.ts';
import { say } from '../../text/say.ts';
import type { Moment, TraceDetails } from '../method.ts';
import { type Narration, type Phrase, sentences } from '../narration.ts';
import { pathScene } from '../path-scene.ts';
import type { Scene } from '../scene.ts';
import type { OptionRow, Sheet } from '../sheet.ts';
import type { Stepper } from '../stepper.ts';
import type { ClassicalDefinition } from './classical-definition.ts';

/** A snapshot of a classical method's machine, read through its definition. */
export class ClassicalMoment<At extends Position> implements Moment {
  readonly problem: Problem;
  readonly step: number;
  readonly state: At['state'];
  readonly previousState: string | null;
  readonly line: string;
  readonly ending: Ending | null;
  readonly knight: Square;
  readonly depth: number;
  readonly moves: number;
  readonly backtracks: number;
  readonly deadEnds: number;
  private readonly definition: ClassicalDefinition<At>;
  private readonly snapshot: AnyMachineSnapshot;
  private readonly stepper: Stepper<AnyMachineSnapshot>;
  private readonly position: At;
  /** The choice that this very step makes. */
  private readonly choice: Choice | null;

  constructor(
    definition: ClassicalDefinition<At>,
    snapshot: AnyMachineSnapshot,
    stepper: Stepper<AnyMachineSnapshot>,
  ) {
    const position: At = snapshot.context;
    this.definition = definition;
    this.snapshot = snapshot;
    this.stepper = stepper;
    this.position = position;
    this.problem = position.problem;
    this.step = position.step;
    this.state = this.line = position.state;
    this.previousState = position.previousState;
    this.ending = endingOf(position);
    ({ knight: this.knight, depth: this.depth } = reachOf(definition.rules, position));
    this.moves = position.moves;
    this.backtracks = position.backtracks;
    this.deadEnds = position.deadEnds;
    this.choice = position.chosenAt === position.step ? position.choice : null;
  }

  next(): Moment | null {
    if (this.ending !== null) return null;
    return new ClassicalMoment(this.definition, this.stepper.next(this.snapshot), this.stepper);
  }

  save(): Checkpoint {
    return checkpointOf(this.position);
  }

  scene(): Scene {
    const path = Array.from(this.definition.rules.path(this.position));
    const figure = this.definition.figure(this.position);
    return { ...pathScene(this.problem.board, path), atDeadEnd: this.ending === 'stuck', figure };
  }

  narration(): Narration {
    const [title] = this.definition.states[this.state];
    const [tone, account] = this.definition.narrate(this.position);
    if (!this.choice?.forced) return { title, tone, phrase: account };
    return {
      title,
      tone,
      phrase: sentences(say({ defaultMessage: 'This choice was forced.' }), account),
      unforced: account,
    };
  }

  question(): Phrase | null {
    return this.definition.question(this.position);
  }

  variables(): [name: string, value: string][] {
    return [
      ['end', squareName(this.problem.board, this.knight)],
      ['length', String(this.depth)],
      ['choice', this.position.choice?.taken.id ?? '—'],
    ];
  }

  cost(): string[] {
    return [
      say(
        { defaultMessage: '{moves, plural, one {# move} other {# moves}}' },
        { moves: this.moves },
      ),
      ...this.definition.cost(this.position),
    ];
  }

  get sheet(): Sheet {
    return this.definition.sheet(this.position);
  }

  get options(): OptionRow[] | undefined {
    const { choice, definition, position } = this;
    if (!definition.options) return undefined;
    if (!choice) return [];
    const words = definition.options(position);
    return choice.options.map((option, index) => {
      return {
        id: option.id,
        square: option.square,
        taken: option === choice.taken,
        ...words[index],
      };
    });
  }

  /** Only those squares that stand for one option alone. */
  alternatives(): Square[] {
    const squares = this.choice?.options.map(({ square }) => square) ?? [];
    return squares.filter(
      (square) =>
        square !== this.choice?.taken.square &&
        squares.indexOf(square) === squares.lastIndexOf(square),
    );
  }

  taking(square: Square): Problem {
    const option = this.choice?.options.find((each) => each.square === square);
    return option ? deciding(this.problem, { step: this.step, option: option.id }) : this.problem;
  }

  details(): TraceDetails {
    const { choice, depth, moves, backtracks, deadEnds } = this;
    return {
      square: squareName(this.problem.board, this.knight),
      depth,
      ...(choice && { options: choice.options.map(({ id }) => id), chosen: choice.taken.id }),
      moves,
      backtracks,
      deadEnds,
    };
  }
}
