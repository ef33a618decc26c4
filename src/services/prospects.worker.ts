import { assess, type Prospects } from '../solvers/doom.ts';
import type { ProspectsReport, ProspectsRequest } from './prospects.ts';

addEventListener('message', ({ data }: MessageEvent<ProspectsRequest>) => {
  let prospects: Prospects = { alive: null, dead: null };
  for (prospects of assess(data.board, data.path, data.wholePathOnly)) {
    postMessage({ prospects, final: false } satisfies ProspectsReport);
  }
  postMessage({ prospects, final: true } satisfies ProspectsReport);
});
