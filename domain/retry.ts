/** Does the work again after a failure that `isTemporary` accepts, as when someone else's write came first. The last failure is thrown. */
export async function retrying<Result>(
  isTemporary: (error: unknown) => boolean,
  work: () => Promise<Result>,
  tries = 4,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (tries === 1 || !isTemporary(error)) throw error;
    return retrying(isTemporary, work, tries - 1);
  }
}
