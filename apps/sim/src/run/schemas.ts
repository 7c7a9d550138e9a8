import * as v from 'valibot';

const Whole = v.pipe(v.number(), v.safeInteger());
export const Count = v.pipe(Whole, v.minValue(0));
export const RatioSums = v.strictTuple([Whole, Count, Count, Whole, Count]);
export const listOf = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(v.array(item), v.readonly());
