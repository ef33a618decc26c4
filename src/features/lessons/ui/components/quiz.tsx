import { Children, isValidElement, type ReactNode, useState } from 'react';
import type { Square } from '../../../../core/board.ts';
import { parseSquares } from '../../../../core/fields.ts';
import { classes } from '../../../../ui/classes.ts';
import { LinkButton } from '../../../../ui/controls/button.tsx';
import { ignoreDoubleTap } from '../../../../ui/double-tap.ts';
import { type Drawing, sceneOf } from '../../model/drawing.ts';
import { withFacts } from '../../model/facts.ts';
import { rings } from '../../../../methods/figure.ts';
import { say } from '../../../../text/say.ts';
import { OfferButton, Offers } from './card-parts.tsx';
import { Card, Feedback } from './card.tsx';
import { LessonBoard } from './lesson-board.tsx';
import { useLesson } from '../lesson-context.ts';
import { Linked } from './linked.tsx';
import proseStyles from '../prose.module.css';
import styles from './quiz.module.css';

interface AnswerProps {
  /** The words on its button. A name in braces is a fact. */
  readonly say?: string;
  /** The squares that give it. With neither, it stands for every other square. */
  readonly at?: string;
  readonly children: ReactNode;
}

export function Right({ children }: AnswerProps): ReactNode {
  return children;
}

export function Wrong({ children }: AnswerProps): ReactNode {
  return children;
}

interface Props extends Partial<Drawing> {
  readonly id: string;
  readonly title: string;
  /** It asks for a guess at what the reader has not been shown yet. */
  readonly predict?: boolean;
  readonly children: ReactNode;
}

/** A question in words, whose answers are buttons or squares, each with its own explanation. */
export function Quiz(props: Props): ReactNode {
  const { id, title, predict, problem, children } = props;
  const { onAnswer } = useLesson();
  const [given, setGiven] = useState<{ index: number; square?: Square } | null>(null);
  const scene = sceneOf({ ...props, problem: problem ?? '' });
  const parts = Children.toArray(children);
  const answers = parts
    .filter((part) => isValidElement<AnswerProps>(part))
    .filter(({ type }) => type === Right || type === Wrong);
  const prompt = parts.filter((part) => !answers.some((answer) => answer === part));
  const isRight = given !== null && answers[given.index].type === Right;

  const give = (index: number, square?: Square): void => {
    if (index < 0) return;
    ignoreDoubleTap();
    setGiven({ index, square });
    onAnswer(id, answers[index].type === Right);
  };
  const pick = (square: Square): void => {
    const named = answers.findIndex(({ props: { at = '' } }) =>
      parseSquares('at', at, scene.board).includes(square),
    );
    give(
      named < 0 ? answers.findIndex(({ props: answer }) => !answer.at && !answer.say) : named,
      square,
    );
  };
  const picked = given?.square === undefined ? [] : [given.square];
  const board = problem !== undefined && (
    <LessonBoard
      scene={scene}
      showRatings
      preview={{ rings: rings(picked, isRight ? 'chosen' : 'failed') }}
      onPick={pick}
    />
  );
  const figure = (
    <Card
      kind={
        predict
          ? say({ defaultMessage: 'Predict', description: 'The kind of a card in a lesson' })
          : say({ defaultMessage: 'Question', description: 'The kind of a card in a lesson' })
      }
      id={id}
      title={title}
      board={board}
    >
      {prompt}
      <Offers>
        {answers.map(
          ({ props: { say: label } }, index) =>
            label && (
              <OfferButton
                key={label}
                variant={given?.index === index ? (isRight ? 'right' : 'wrong') : undefined}
                onClick={() => give(index)}
              >
                {withFacts(label)}
              </OfferButton>
            ),
        )}
      </Offers>
      <Feedback verdict={given ? (isRight ? 'right' : 'wrong') : undefined}>
        {given && answers[given.index]}
      </Feedback>
    </Card>
  );
  return <Linked board={scene.board} figure={figure} />;
}

function holdsCard(children: ReactNode, id: string): boolean {
  return Children.toArray(children).some(
    (child) =>
      isValidElement<{ id?: string; children?: ReactNode }>(child) &&
      (child.props.id === id || holdsCard(child.props.children, id)),
  );
}

/** Keeps its content out of sight until the reader has made a prediction, or asks for it. */
export function Reveal({ after, children }: { after: string; children: ReactNode }): ReactNode {
  const { attempted, linkedCard, onAnswer } = useLesson();
  const isLinkedTo = linkedCard !== undefined && holdsCard(children, linkedCard);
  const open = attempted.includes(after) || isLinkedTo;
  const skip = (): void => {
    ignoreDoubleTap();
    onAnswer(after, false);
  };
  return (
    <>
      {!open && (
        <p className={styles.revealNote}>
          {say({ defaultMessage: 'Answer the question first, and the lesson will go on here.' })}{' '}
          <LinkButton onClick={skip}>{say({ defaultMessage: 'Show me anyway' })}</LinkButton>
        </p>
      )}
      <div className={classes(proseStyles.prose, styles.reveal)} data-closed={!open || undefined}>
        {children}
      </div>
    </>
  );
}
