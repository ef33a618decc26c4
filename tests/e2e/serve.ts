import { serveSite } from '../../scripts/site.ts';

export default async function serve() {
  const { url, stop } = await serveSite();
  process.env.KNIGHTSTEP_URL = url;
  return stop;
}
