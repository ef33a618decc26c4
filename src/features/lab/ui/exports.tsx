import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { Job } from '../../../core/run.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { csvLines } from '../model/records.ts';
import { downloadCsv, downloadPng, downloadSvg } from '../../../platform/files/download.ts';
import { scheduler } from '../../../platform/workers/scheduler.ts';
import { say } from '../../../text/say.ts';
import type { Findings } from './experiments/experiment-frame.tsx';
import styles from './exports.module.css';

const FILE_WIDTH = 720;

const SAVERS: Readonly<Record<string, (findings: Findings) => void | Promise<void>>> = {
  CSV: (findings) =>
    void scheduler.slice(csvOf(findings), (text) => downloadCsv(findings.name, text)),
  SVG: (findings) => downloadSvg(findings.name, svgOf(findings)),
  PNG: (findings) => downloadPng(findings.name, svgOf(findings)),
};

interface Props {
  readonly findings: Findings | null;
  readonly onError: (message: string) => void;
}

export function Exports({ findings, onError }: Props): ReactNode {
  const save = async (format: string): Promise<void> => {
    try {
      if (findings) await SAVERS[format](findings);
    } catch (error) {
      onError(
        say(
          { defaultMessage: 'The {format} file could not be made. The browser said: {error}' },
          { format, error: String(error) },
        ),
      );
    }
  };
  return (
    <div className={styles.labExports} role="group" aria-label={say({ defaultMessage: 'Export' })}>
      {Object.keys(SAVERS).map((format) => (
        <Button
          key={format}

          disabled={!findings}
          onClick={() => void save(format)}
        >
          <Download aria-hidden="true" />
          <span translate="no">{format}</span>
        </Button>
      ))}
    </div>
  );
}

function* csvOf({ records }: Findings): Job<string> {
  let text = '';
  for (const line of csvLines(records())) yield (text += line).length;
  return text;
}

/** The chart as a file for paper: one size, the light colours, and nothing left to a style sheet. */
function svgOf({ renderChart }: Findings): string {
  const holder = document.createElement('div');
  const root = createRoot(holder);
  flushSync(() =>
    root.render(renderChart({ width: FILE_WIDTH, scale: 1, theme: 'light', live: false })),
  );
  const svg = new XMLSerializer().serializeToString(holder.children[0]);
  root.unmount();

  // Nothing is painted between the two switches.
  const page = document.documentElement;
  const { theme } = page.dataset;
  page.dataset.theme = 'light';
  const style = getComputedStyle(page);
  const coloured = svg
    .replaceAll('currentColor', 'var(--ink)')
    .replaceAll(/var\((--[\w-]+)\)/g, (_, name: string) => style.getPropertyValue(name).trim());
  page.dataset.theme = theme;
  return coloured;
}
