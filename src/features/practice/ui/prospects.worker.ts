import { serve } from '../../../platform/workers/serve.ts';
import { assess } from '../model/prospects.ts';

serve(assess);
