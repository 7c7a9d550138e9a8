/** A chance as a percentage. Only a certainty reads 100%, and only an impossibility 0%. */
export function chanceText(chance: number): string {
  const NOISE = 1e-9;
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > NOISE) return '<1%';
  if (rounded === 100 && chance < 1 - NOISE) return '>99%';
  return `${rounded}%`;
}
