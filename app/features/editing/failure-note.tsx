import { SignInAgain } from "../forms/sign-in-again.tsx";
import { ApiError } from "./api.ts";

export function FailureNote({ failure }: { failure: ApiError | undefined }) {
  return (
    <div className="form-alert" role="alert">
      {failure && (
        <p className="note bad">
          {failure.message} {failure.status === 401 && <SignInAgain />}
        </p>
      )}
    </div>
  );
}
