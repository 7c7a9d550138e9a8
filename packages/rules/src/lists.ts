/** `[...list, item]` at its exact size, which spread does not give and every move pays for. */
export function appended<Item>(list: readonly Item[], item: Item): Item[] {
  const longer = new Array<Item>(list.length + 1);
  for (let index = 0; index < list.length; index++) longer[index] = list[index] as Item;
  longer[list.length] = item;
  return longer;
}
