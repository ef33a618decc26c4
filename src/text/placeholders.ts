/**
 * The values that an ICU message asks for, read from its text, so that a missing one fails to
 * compile. A bare `{name}` takes no number, because it would print one without grouping.
 */
export type Values<Text extends string, Part, Tag = never> = {
  readonly [Each in Placeholders<Text> as NameOf<Each>]: ValueOf<Each, Part>;
} & { readonly [Name in Tags<Text>]: Tag };

/** The arguments after the message: none if it has no placeholders. */
export type ValuesArgument<Given> = {} extends Given ? [] : [values: Given];

/** Braces take turns: one opens a placeholder, the next opens a branch of it, and so on. */
type Placeholders<Text, Inside = false> = Text extends `${infer Before}{${infer After}`
  ? AfterClosing<Before, Inside> extends true
    ? Placeholders<After>
    : (After extends `${infer Head}}${string}` ? Head : never) | Placeholders<After, true>
  : never;

type AfterClosing<Text, Inside> = Text extends `${string}}${infer Rest}`
  ? AfterClosing<Rest, Inside extends true ? false : true>
  : Inside;

type NameOf<Placeholder> = Placeholder extends `${infer Name},${string}` ? Name : Placeholder;

type ValueOf<Placeholder, Part> = Placeholder extends `${string}, ${infer Kind}`
  ? Kind extends `select,${string}`
    ? string | boolean
    : Kind extends `${'date' | 'time'}${string}`
      ? Date | number
      : number
  : string | Part;

type Tags<Text> = Text extends `${string}</${infer Name}>${infer Rest}` ? Name | Tags<Rest> : never;
