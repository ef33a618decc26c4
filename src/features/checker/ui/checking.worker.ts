import { serve } from '../../../platform/workers/serve.ts';
import { checkSources } from '../model/check-sources.ts';

serve(checkSources);
