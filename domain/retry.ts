/** Does the work again after a failure that `isPassing` accepts, as when someone else's write came first. The last failure is thrown. */
export async function retrying<Result>(
  isPassing: (error: unknown) => boolean,
  work: () => Promise<Result>,
  tries = 4,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (tries === 1 || !isPassing(error)) throw error;
    return retrying(isPassing, work, tries - 1);
  }
}
