export { LiveChecker } from './ui/live-checker.tsx';
