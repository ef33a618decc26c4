import { mean } from 'd3';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from '../../../../ui/classes.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { accuracy, helpIn, SLIP_NAMES, STAGE_NAMES } from '../../../practice/model/index.ts';
import { fileStem } from '../../../../core/typed-text.ts';
import { counted } from '../../../../text/words.ts';
import { commonSlips, type Gradebook } from '../../model/assignment/gradebook.ts';
import { stagesOf } from '../../model/assignment/marking.ts';
import { downloadCsv } from '../../../../platform/files/download.ts';
import { pointName } from '../../model/assignment/assignment-text.ts';
import { classCsv, CONTESTED, percentOf } from '../../model/assignment/class-csv.ts';
import styles from './class-results.module.css';

export function ClassResults({ gradebook }: { gradebook: Gradebook }): ReactNode {
  const { variants, rows, skipped } = gradebook;
  const { assignment, points } = variants;
  const average = mean(rows, ({ score }) => (100 * score) / points);
  const slips = commonSlips(rows);
  return (
    <>
      <div className={styles.classTotal}>
        <p role="status">
          {counted(rows.length, 'file')} marked
          {average !== undefined && `, with a mean of ${Math.round(average)}%`}.
          {skipped.length > 0 && ` ${counted(skipped.length, 'file')} skipped.`}
        </p>
        {rows.length > 0 && (
          <Button
            variant="primary"
            onClick={() =>
              downloadCsv(
                fileStem(`${assignment.title || 'knightstep'} marks`),
                classCsv(gradebook),
              )
            }
          >
            <Download aria-hidden="true" />
            Export CSV
          </Button>
        )}
      </div>
      {rows.length > 0 && <Scores gradebook={gradebook} />}
      {slips.length > 0 && (
        <table className={classes(styles.classTable, styles.classSlips)}>
          <caption>Common slips</caption>
          <thead>
            <tr>
              <th scope="col">Slip</th>
              <th scope="col">Students</th>
              <th scope="col">Times</th>
            </tr>
          </thead>
          <tbody>
            {slips.map(({ kind, students, times }) => (
              <tr key={kind}>
                <th scope="row">{SLIP_NAMES[kind]}</th>
                <td>{students}</td>
                <td>{times}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {skipped.length > 0 && (
        <section className={styles.classSkipped} aria-label="Skipped files">
          <h3>Skipped files</h3>
          <ul>
            {skipped.map(({ file, cause }, index) => (
              <li key={index}>
                <bdi>{file}</bdi> {cause}
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

function Scores({ gradebook: { variants, rows } }: { gradebook: Gradebook }): ReactNode {
  const { assignment, points } = variants;
  const stages = stagesOf(assignment);
  const countsHints = assignment.hints && stages.length > 0;
  const headings = [
    'Name',
    'Score',
    ...stages.map((stage) => STAGE_NAMES[stage]),
    ...(countsHints ? ['Hints'] : []),
    'Variant',
    'Notes',
  ];
  return (
    <div className={styles.classScores} role="region" aria-label="Scores" tabIndex={0}>
      <table className={styles.classTable}>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => {
            const { result, score, answered, card, file, contested } = row;
            const { hints, revealed } = helpIn(card);
            const slip = commonSlips([row]).at(0);
            return (
              <tr key={index}>
                <th scope="row" title={file}>
                  <bdi>{result.name}</bdi>
                </th>
                <td>
                  <b>{percentOf(row, points)}%</b> ({score} of {points})
                </td>
                {stages.map((stage) => {
                  const { right, asked } = accuracy(card, stage);
                  return <td key={stage}>{asked > 0 ? `${right} of ${asked}` : '–'}</td>;
                })}
                {countsHints && (
                  <td>
                    {hints}
                    {revealed > 0 && ` (${revealed} revealed)`}
                  </td>
                )}
                <td>{row.variant}</td>
                <td className={styles.classNotes}>
                  {contested && (
                    <b>
                      {CONTESTED}; this is <bdi>{file}</bdi>.{' '}
                    </b>
                  )}
                  {answered < points && (
                    <b>Unfinished: {counted(points - answered, pointName(assignment))} left. </b>
                  )}
                  {slip && `Commonest slip: ${SLIP_NAMES[slip.kind]} (${slip.times}).`}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
