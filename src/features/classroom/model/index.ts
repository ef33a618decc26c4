export { linkFields } from './assignment/assignment-link.ts';
export { describeTask } from './assignment/assignment-text.ts';
export { describeHomework, homeworkKey, parseHomeworkKey } from './assignment/homework.ts';
