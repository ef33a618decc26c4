export { allHomework, savedHomework } from './ui/assignment/assignment-work.ts';
