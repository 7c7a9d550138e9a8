import { TASKS, type TaskKind } from './run/tasks';

export default function perform({ kind, input }: { kind: TaskKind; input: never }): unknown {
  return TASKS[kind](input);
}
