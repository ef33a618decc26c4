import { exploreLegs } from './explore-legs.ts';
import { serve } from './serve.ts';

serve(exploreLegs);
