import { readBot } from '../jobs/exploit/read-bot';
import { decisionCost } from '../jobs/figures/decision-cost';
import { playBlock } from '../jobs/matches/block';
import { trainStretch } from '../jobs/train/stretch';

/** What a worker can do, by kind. Inputs and results cross threads, so they are plain data. */
export const TASKS = {
  block: playBlock,
  read: readBot,
  train: trainStretch,
  cost: decisionCost,
};

export type TaskKind = keyof typeof TASKS;
export type TaskInput<Kind extends TaskKind> = Parameters<(typeof TASKS)[Kind]>[0];
export type TaskOutput<Kind extends TaskKind> = Awaited<ReturnType<(typeof TASKS)[Kind]>>;
