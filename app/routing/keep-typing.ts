import { data, isRouteErrorResponse, type ClientActionFunctionArgs } from "react-router";
import type { Failure } from "./outcome.ts";

/** The `clientAction` of every form: without it a lost connection would replace the form with the error page. */
export async function keepTyping({ serverAction }: ClientActionFunctionArgs): Promise<unknown> {
  try {
    return await serverAction();
  } catch (error) {
    if (error instanceof Response) throw error;
    const failure: Failure = {
      ok: false,
      intent: "",
      status: isRouteErrorResponse(error) ? error.status : 0,
      fields: {},
      values: {},
    };
    // After an answer with an error status the router reloads nothing, which would fail too.
    return data(failure, 503);
  }
}
