import * as z from "zod/mini";
import {
  email,
  givenPassword,
  newPassword,
  optionalLine,
  passwordsMatch,
  repeatedPassword,
  requiredLine,
} from "./fields.ts";

export const loginForm = z.object({ email: email(), password: givenPassword(), code: optionalLine(40) });

export const addressForm = z.object({ email: email("problems.emailMissing") });

const chosenPassword = { password: newPassword(), repeatPassword: repeatedPassword() };

export const resetForm = z.object(chosenPassword).check(passwordsMatch);

export const changePasswordForm = z
  .object({ currentPassword: givenPassword(), ...chosenPassword })
  .check(passwordsMatch);

export const confirmWithPasswordForm = z.object({ currentPassword: givenPassword() });

export const staffRegistrationForm = z
  .object({ name: optionalLine(), email: email(), ...chosenPassword, registrationLink: requiredLine() })
  .check(passwordsMatch);
