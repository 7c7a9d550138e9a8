import { type Memory, type Persona, remember, SCORER_VERSION } from '@liars-dice/ai';
import type { Host } from '@liars-dice/projection';
import { formatRecord } from '@liars-dice/rules';

interface Sitter {
  readonly name: string;
  readonly persona?: Persona;
}

/**
 * Writes the records of one series, a match at a time. Each says what the built-in bots remembered
 * as it began, which a review needs, and includes a round that a forfeit cut short.
 */
export function recorder(seated: readonly Sitter[]): (host: Host) => string {
  const remembers = seated.some(({ persona }) => persona?.version === 2 && persona.grudge > 0);
  let memories: Memory[] = [];
  let previous: Host | undefined;
  return (host) => {
    const before = remembers ? previous?.record() : undefined;
    if (before) memories = seated.map((_, seat) => remember(memories[seat], before, seat));
    previous = host;
    const seats = seated.map(({ name, persona }, seat) => ({
      name,
      persona,
      memory: memories[seat],
    }));
    const { actions } = host.snapshot().record;
    return formatRecord({ ...host.record({ seats, scorer: SCORER_VERSION }), actions });
  };
}
