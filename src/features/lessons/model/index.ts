export { type LessonProgress, lessonsSchema } from './lesson-progress.ts';
