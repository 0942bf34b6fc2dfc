import { ApiError } from '#contracts/api-error';
import { inTransaction, type Context, type Step } from '#platform/context';

/** A transaction whose work may return a refusal, which is thrown only once the wrong guess is committed. */
export async function withCountedRefusal<Result>(
  context: Context,
  work: (step: Step) => Promise<Result | ApiError>,
): Promise<Result> {
  const outcome = await inTransaction(context, work);
  if (outcome instanceof ApiError) throw outcome;
  return outcome;
}
