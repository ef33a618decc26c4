export { ProgressButtons } from './ui/progress-buttons.tsx';
