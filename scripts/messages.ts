import formatjs from '@formatjs/unplugin/vite';
import type { Plugin, PluginOption } from 'vite';

/** The functions whose first argument is a message. */
export const MESSAGE_FUNCTIONS: string[] = ['say', 'message', 'phrase', 'rich'];

const noParser: Plugin = {
  name: 'no-message-parser',
  enforce: 'pre',
  applyToEnvironment: ({ config }) => config.consumer === 'client',
  resolveId: {
    filter: { id: /^@formatjs\/icu-messageformat-parser$/ },
    handler(id, importer) {
      return this.resolve(`${id}/no-parser.js`, importer);
    },
  },
};

function plugins(): PluginOption[] {
  return [formatjs({ ast: true, additionalFunctionNames: MESSAGE_FUNCTIONS }), noParser];
}

/** Gives each message an id and parses it, so that a browser needs no parser. */
export function messages(): PluginOption {
  return [plugins(), { name: 'messages-in-workers', config: () => ({ worker: { plugins } }) }];
}
