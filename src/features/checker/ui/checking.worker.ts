import { checkAll, type CheckRequest } from '../model/check-sources.ts';

addEventListener('message', ({ data }: MessageEvent<CheckRequest>) => postMessage(checkAll(data)));
