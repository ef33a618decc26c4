import { serve } from '../../../platform/workers/serve.ts';
import { jobFor, type TaskKind } from '../model/jobs.ts';

serve(jobFor<TaskKind>);
