import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { boardName } from '../../../../core/board.ts';
import { linkTo } from '../../../../platform/address/address.ts';
import { pageAddress } from '../../../../platform/address/page-address.ts';
import { useAddress } from '../../../../platform/address/use-address.ts';
import { counted } from '../../../../text/words.ts';
import { classes } from '../../../../ui/classes.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import {
  parseWorksheet,
  printWorksheet,
  type WorksheetFields,
} from '../../model/worksheet/worksheet.ts';
import { Contained } from '../../../../ui/controls/contained.tsx';
import { Notice } from '../../../../ui/controls/notice.tsx';
import { HAND_TIE_CHOICES } from '../../../practice/model/index.ts';
import { SiteHeader } from '../../../../ui/frame/site-header.tsx';
import {
  ChoiceField,
  type Form,
  SeedField,
  SettingsFields,
  TypedField,
} from '../settings-fields.tsx';
import { KIND_NAMES, Paper } from './paper.tsx';
import { useSheets } from './use-sheets.ts';
import shared from '../../../../ui/shared.module.css';
import styles from './worksheet-page.module.css';

const WORKSHEET_ADDRESS = pageAddress('worksheet', {
  viewOf: ({ texts }) => parseWorksheet(texts),
  clearsWhenBad: true,
  link: (worksheet) => linkTo('worksheet', printWorksheet(worksheet)),
});

const PAGES = [
  ['both', 'sheets, then key'],
  ['sheets', 'sheets only'],
  ['key', 'key only'],
] as const;

export function WorksheetPage(): ReactNode {
  const { view: worksheet, errors, open, report } = useAddress(WORKSHEET_ADDRESS);
  const { kind, pages } = worksheet;
  const { drawnFor, sheets, refusal, printWhenDrawn } = useSheets(worksheet);
  const fields = printWorksheet(worksheet);
  const form: Form<keyof WorksheetFields> = {
    fields,
    change: (change) => open(() => parseWorksheet({ ...fields, ...change })),
  };
  const papers = (isKey: boolean): ReactNode =>
    sheets.map((sheet, index) => (
      <Paper key={index} number={index + 1} worksheet={drawnFor} sheet={sheet} isKey={isKey} />
    ));

  return (
    <div className={styles.worksheet}>
      <SiteHeader page="worksheet" />
      <main>
        <section
          className={classes(shared.card, styles.worksheetSettings)}
          aria-labelledby="worksheets"
        >
          <h2 id="worksheets">Worksheets</h2>
          <SettingsFields>
            <ChoiceField
              form={form}
              name="kind"
              className={styles.kind}
              label="Kind"
              options={Object.entries(KIND_NAMES)}
            />
            <TypedField
              form={form}
              name="title"
              className={styles.title}
              label="Title"
              placeholder="Optional"
            />
            <TypedField form={form} name="board" label="Board" />
            <TypedField form={form} name="variants" label="Variants" inputMode="numeric" />
            <SeedField form={form} />
            {kind === 'moves' && (
              <>
                <TypedField form={form} name="moves" label="Moves" inputMode="numeric" />
                <ChoiceField form={form} name="tie" label="Ties" options={HAND_TIE_CHOICES} />
              </>
            )}
          </SettingsFields>
          <SettingsFields>
            <ChoiceField form={form} name="pages" label="Pages" options={PAGES} />
            <Button variant="primary" disabled={sheets.length === 0} onClick={printWhenDrawn}>
              <Printer aria-hidden="true" />
              Print {counted(sheets.length * (pages === 'both' ? 2 : 1), 'page')}
            </Button>
          </SettingsFields>
          {errors.length > 0 && (
            <Notice kind="error" onDismiss={() => report()}>
              {errors.join(' ')}
            </Notice>
          )}
          {refusal && <Notice kind="error">{refusal}</Notice>}
          {sheets.length > 0 && sheets.length < drawnFor.variants && (
            <Notice kind="warning">
              The search found only {counted(sheets.length, 'different sheet')} of this kind on{' '}
              {boardName(drawnFor.board)}. A larger board has more.
            </Notice>
          )}
          <small>
            Each page fits A4 and Letter. This page’s address always gives these sheets, and their
            key: keep it, and give students the paper or a PDF.
          </small>
        </section>
        <div className={styles.papers}>
          <Contained retryOn={drawnFor}>
            {pages !== 'key' && papers(false)}
            {pages !== 'sheets' && papers(true)}
          </Contained>
        </div>
      </main>
    </div>
  );
}
