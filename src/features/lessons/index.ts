export { addSolved, lessonProgress } from './ui/saved-progress.ts';
