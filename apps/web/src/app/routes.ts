import type { ComponentType } from 'preact';
import { lazy } from '../ui/lazy';
import { Home } from './Home';

export interface ScreenProps {
  /** The part of the address after `#/name/`. */
  rest: string;
}

/** Screens by the first part of the address. All but the first load when they are opened. */
export const SCREENS = new Map<string, ComponentType<ScreenProps>>([
  ['', Home],
  [
    'tutorial',
    lazy(() => import('../tutorial/TutorialScreen').then((module) => module.TutorialScreen)),
  ],
  ['guide', lazy(() => import('../guide/GuideScreen').then((module) => module.GuideScreen))],
  ['daily', lazy(() => import('../daily/DailyScreen').then((module) => module.DailyScreen))],
  ['stats', lazy(() => import('../stats/StatsScreen').then((module) => module.StatsScreen))],
  [
    'challenge',
    lazy(() => import('../links/ChallengeScreen').then((module) => module.ChallengeScreen)),
  ],
  ['review', lazy(() => import('../review/ReviewScreen').then((module) => module.ReviewScreen))],
  ['replay', lazy(() => import('../links/ReplayScreen').then((module) => module.ReplayScreen))],
]);
