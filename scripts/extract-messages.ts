import { execSync } from 'node:child_process';
import { MESSAGE_FUNCTIONS } from './messages.ts';

// The English catalog is for translators, and the pseudo-locale is for the browser tests.
const ENGLISH = 'dist/messages/en.json';
const PSEUDO = 'dist/messages/en-XA.json';

for (const command of [
  `extract "src/**/*.{ts,tsx}" --ignore "**/*.d.ts" --throws --flatten --additional-function-names ${MESSAGE_FUNCTIONS.join(',')} --out-file ${ENGLISH}`,
  `compile ${ENGLISH} --ast --pseudo-locale en-XA --out-file ${PSEUDO}`,
]) {
  execSync(`npx formatjs ${command}`, { stdio: 'inherit' });
}
