/** Who sits alone against a table of whom. Heads-up, one pairing answers for both orders. */
export function leaguePairs(bots: number, players: number): { bot: number; rival: number }[] {
  const indexes = Array.from({ length: bots }, (_, index) => index);
  return indexes.flatMap((bot) =>
    indexes
      .filter((rival) => (players === 2 ? rival > bot : rival !== bot))
      .map((rival) => ({ bot, rival })),
  );
}
