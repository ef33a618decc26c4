import { assess, type Prospects } from '../model/prospects.ts';
import type { ProspectsReport, ProspectsRequest } from './assess-in-worker.ts';

addEventListener('message', ({ data }: MessageEvent<ProspectsRequest>) => {
  let prospects: Prospects = { alive: null, dead: null };
  for (prospects of assess(data.board, data.path, data.wholePathOnly)) {
    postMessage({ prospects, final: false } satisfies ProspectsReport);
  }
  postMessage({ prospects, final: true } satisfies ProspectsReport);
});
