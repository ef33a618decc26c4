import { type Command, CommanderError } from 'commander';
import { parseBoard } from '../core/fields.ts';
import { attempt, InputError } from '../core/input-error.ts';
import { say } from '../text/say.ts';
import { listed, quoted } from '../text/words.ts';

/** What to tell the user of an error in this command. Null if they have been shown its help. */
export function explain(error: unknown, command: Command): string | null {
  if (error instanceof InputError) {
    const flag = flagFor(error.field, command);
    return flag === undefined ? error.message : `${flag}: ${error.message}`;
  }
  if (!(error instanceof CommanderError)) {
    return say(
      { defaultMessage: 'Knightstep stopped because of an unexpected error: {error}' },
      { error: String(error) },
    );
  }
  if (error.exitCode === 0 || error.code === 'commander.help') return null;
  const guesses = guessesFor(error, command);
  const hint =
    guesses.length > 0
      ? ` ${say(
          { defaultMessage: 'Did you mean {guesses}?' },
          {
            guesses: listed(
              guesses.map((guess) => quoted(guess)),
              'or',
            ),
          },
        )}`
      : '';
  return `${misuse(error, command)}${hint}\n${say({ defaultMessage: 'Add --help to see how to use the command.' })}`;
}

/** The flag that set the field, or that could set it. */
function flagFor(field: string, command: Command): string | undefined {
  return command.options.find((option) => {
    const value: unknown = command.getOptionValue(option.attributeName());
    const isForField = [option.name(), option.attributeName()].includes(field);
    const isKnownToUser = value !== undefined || !option.hidden;
    return isForField && isKnownToUser && option.negate === (value === false);
  })?.long;
}

/** What the user may have meant to type. */
function guessesFor(error: CommanderError, command: Command): string[] {
  const flags = command.options.flatMap(({ long }) => long ?? []);
  if (error.code === 'commander.excessArguments') {
    const board = attempt(() => parseBoard(command.args[0], Infinity));
    if (board instanceof InputError || !flags.includes('--board')) return [];
    return [`${command.name()} --board ${board.cols}x${board.rows}`];
  }
  // Commander gives the names that are spelt alike only in its text, after the first line.
  const words =
    error.message
      .split('\n')
      .at(1)
      ?.split(/[^\w-]+/) ?? [];
  return [...command.commands.map((each) => each.name()), ...flags].filter((name) =>
    words.includes(name),
  );
}

/** Commander's errors are in English, so each is said afresh from its code. */
function misuse(error: CommanderError, { args }: Command): string {
  switch (error.code) {
    case 'commander.unknownCommand':
      return say({ defaultMessage: '{word} is an unknown command.' }, { word: quoted(args[0]) });
    case 'commander.unknownOption': {
      const flag = args.find((word) => /^-\D/.test(word)) ?? args[args.length - 1];
      return say({ defaultMessage: '{word} is an unknown option.' }, { word: quoted(flag) });
    }
    // Only the last word can lack a value, as any other takes the next.
    case 'commander.optionMissingArgument':
      return say(
        { defaultMessage: 'The option {flag} needs a value after it.' },
        { flag: process.argv[process.argv.length - 1] },
      );
    case 'commander.missingArgument':
      return say({ defaultMessage: 'Name at least one file, or write - to read standard input.' });
    case 'commander.excessArguments':
      return say(
        {
          defaultMessage:
            'This command takes only options, which begin with --, so it cannot use {word}.',
        },
        { word: quoted(args[0]) },
      );
    default:
      return error.message;
  }
}
