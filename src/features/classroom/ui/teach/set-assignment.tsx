import type { ReactNode } from 'react';
import type { AddressedView } from '../../../../platform/address/use-address.ts';
import { classes } from '../../../../ui/classes.ts';
import { FieldRow } from '../../../../ui/controls/field.tsx';
import {
  type Assignment,
  type AssignmentFields,
  offersHeatmap,
  parseAssignment,
  printAssignment,
} from '../../model/assignment/assignment.ts';
import { InputError } from '../../../../core/input-error.ts';
import { type DroppedStage, TIE_CHOICES } from '../../../practice/model/index.ts';
import { counted } from '../../../../text/words.ts';
import type { Variants } from '../../model/assignment/variants.ts';
import { Checkbox } from '../../../../ui/controls/checkbox.tsx';
import { Notice } from '../../../../ui/controls/notice.tsx';
import {
  describeAssignment,
  describeScoring,
  pointName,
} from '../../model/assignment/assignment-text.ts';
import { MODES } from '../../../practice/index.ts';
import type { AssignmentView } from '../assignment/assignment-address.ts';
import {
  ChoiceField,
  type Form,
  SeedField,
  SettingsFields,
  TypedField,
} from '../settings-fields.tsx';
import { StudentLink } from './student-link.tsx';
import shared from '../../../../ui/shared.module.css';
import teachCardStyles from './teach-card.module.css';
import styles from './set-assignment.module.css';

interface Props {
  readonly assignment: Assignment;
  /** Null while they are being drawn. */
  readonly variants: Variants | InputError | null;
  readonly settings: AddressedView<AssignmentView>;
}

const MODE_NAMES = Object.entries(MODES).map(([mode, [label]]) => [mode, label] as const);

export function SetAssignment({ assignment, variants, settings }: Props): ReactNode {
  const { mode, skip, hints, heatmap } = assignment;
  const fields = printAssignment(assignment);
  const form: Form<keyof AssignmentFields> = {
    fields,
    // A length means something else in each mode.
    change: (change) =>
      settings.open(() => ({
        assignment: parseAssignment({
          ...fields,
          ...(change.mode && { moves: undefined }),
          ...change,
        }),
      })),
  };
  const stage = (name: DroppedStage, label: string): ReactNode => (
    <Checkbox
      checked={!skip.includes(name)}
      onChange={(asked) =>
        form.change({
          skip: (asked ? skip.filter((each) => each !== name) : [...skip, name]).join(),
        })
      }
    >
      {label}
    </Checkbox>
  );

  return (
    <section
      className={classes(shared.card, teachCardStyles.teachCard)}
      aria-labelledby="set-assignment"
    >
      <h2 id="set-assignment">Set an assignment</h2>
      <SettingsFields>
        <TypedField
          form={form}
          name="title"
          className={styles.title}
          label="Title"
          placeholder="Optional"
        />
        <ChoiceField form={form} name="mode" label="Exercise" options={MODE_NAMES} />
        <TypedField form={form} name="board" label="Board" />
        {mode !== 'warmup' && (
          <TypedField
            form={form}
            name="moves"
            label={mode === 'backtracking' ? 'Positions' : 'Moves'}
          />
        )}
        {mode === 'warnsdorff' && (
          <ChoiceField form={form} name="tie" label="Ties" options={TIE_CHOICES} />
        )}
        {mode !== 'warmup' && <SeedField form={form} />}
      </SettingsFields>
      <FieldRow>
        {mode === 'warnsdorff' && stage('reach', 'They mark the squares')}
        {mode === 'warnsdorff' && stage('rate', 'They rate them')}
        <Checkbox checked={hints} onChange={(on) => form.change({ hints: String(on) })}>
          Allow hints
        </Checkbox>
        {offersHeatmap(mode) && (
          <Checkbox checked={heatmap} onChange={(on) => form.change({ heatmap: String(on) })}>
            Show the heatmap, which gives every rating
          </Checkbox>
        )}
      </FieldRow>
      {settings.errors.length > 0 && (
        <Notice kind="error" onDismiss={() => settings.report()}>
          {settings.errors.join(' ')}
        </Notice>
      )}
      {variants instanceof InputError ? (
        <Notice kind="error">{variants.message}</Notice>
      ) : (
        <>
          <p>
            {describeAssignment(assignment)} {describeScoring(assignment)}
          </p>
          <p aria-live="polite">
            <b>{variants ? describeVariants(variants) : 'Drawing the variants…'}</b>
          </p>
          <StudentLink assignment={assignment} onTaken={() => form.change({})} />
        </>
      )}
    </section>
  );
}

function describeVariants({ assignment, count, points }: Variants): string {
  const length = counted(points, pointName(assignment));
  return count === 1
    ? `Every student gets the same ${length}.`
    : `Each student’s name draws one of ${counted(count, 'variant')}, all of ${length}.`;
}
