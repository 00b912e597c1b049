/** Gives a whole number below the bound. */
export type Random = (bound: number) => number;

/** Park and Miller's generator, since `Math.random` takes no seed. */
export function seeded(seed: number): Random {
  let state = seed * 7919;
  return (bound) => {
    state = (state * 48271) % 0x7fffffff;
    return state % bound;
  };
}
