import type { Named } from "../../../worker/domain/view/core.ts";
import { useWords } from "../../i18n/words.ts";
import { useHref } from "../../routing/site.ts";
import { Checkbox, FileInput, Input, Select } from "./fields.tsx";

export function Salutation({ span = 3 }: { span?: 2 | 3 }) {
  const words = useWords("form");
  const options = (["1", "2", "0"] as const).map((id) => ({ id, name: words[`salutation${id}`] }));
  return <Select name="salutation" label={words.salutation} options={options} required span={span} />;
}

export function Country({ countries, span }: { countries: Named[]; span?: 3 }) {
  const words = useWords("form");
  return (
    <Select
      name="country"
      label={words.country}
      options={[...countries, { id: "ZZ", name: words.otherCountry }]}
      autoComplete="country"
      required
      span={span}
    />
  );
}

export function Profession({ name, withPrivate }: { name: string; withPrivate?: boolean }) {
  const words = useWords("form");
  const ids = [...(withPrivate ? (["private"] as const) : []), "doctor", "pharmacist", "therapist", "staff"] as const;
  return (
    <Select
      name={name}
      label={words.profession}
      options={ids.map((id) => ({ id, name: words[id] }))}
      required
      span={3}
    />
  );
}

export function NameFields() {
  const words = useWords("form");
  return (
    <>
      <Salutation />
      <Input name="title" label={words.title} autoComplete="honorific-prefix" span={3} />
      <Input name="firstName" label={words.firstName} autoComplete="given-name" required span={3} />
      <Input name="lastName" label={words.lastName} autoComplete="family-name" required span={3} />
    </>
  );
}

interface AddressProps {
  countries: Named[];
  required?: boolean;
  names?: { houseNumber: string; postalCode: string };
}

export function AddressFields({
  countries,
  required,
  names = { houseNumber: "houseNumber", postalCode: "postalCode" },
}: AddressProps) {
  const words = useWords("form");
  return (
    <>
      <Input name="street" label={words.street} autoComplete="address-line1" required={required} span={4} />
      <Input name={names.houseNumber} label={words.houseNumber} span={2} />
      <Input name={names.postalCode} label={words.postalCode} autoComplete="postal-code" required={required} span={2} />
      <Input name="place" label={words.place} autoComplete="address-level2" required={required} span={4} />
      <Country countries={countries} span={3} />
      <Input name="phone" label={words.phone} type="tel" autoComplete="tel" span={3} />
    </>
  );
}

/** What we know of a professional. */
export function DetailFields({ countries }: { countries: Named[] }) {
  const words = useWords("form");
  return (
    <>
      <NameFields />
      <Profession name="profession" />
      <Input name="company" label={words.company} autoComplete="organization" span={3} />
      <AddressFields countries={countries} required />
    </>
  );
}

export function Email({ name = "email", ...rest }: { name?: string; span?: 3; readOnly?: boolean }) {
  return <Input name={name} label={useWords("form").email} type="email" autoComplete="email" required {...rest} />;
}

export function NewPassword({ label }: { label?: string }) {
  const words = useWords("form");
  return (
    <>
      <Input
        name="password"
        label={label ?? words.password}
        hint={words.passwordHint}
        type="password"
        autoComplete="new-password"
        required
      />
      <Input name="repeatPassword" label={words.repeatPassword} type="password" autoComplete="new-password" required />
    </>
  );
}

export function Proof({ required }: { required?: boolean }) {
  const words = useWords("form");
  return (
    <FileInput
      name="proof"
      label={words.proof}
      hint={words.proofHint}
      accept=".pdf,.jpg,.jpeg,.png"
      required={required}
    />
  );
}

/** The links open in a new tab, so that reading them costs no typing. */
export function Terms() {
  const words = useWords("form");
  const href = useHref();
  const label = (
    <>
      {words.terms}{" "}
      <a href={href("agb")} target="_blank">
        {words.termsLink}
      </a>{" "}
      ·{" "}
      <a href={href("datenschutz")} target="_blank">
        {words.privacyLink}
      </a>
    </>
  );
  return <Checkbox name="terms" label={label} required />;
}

export function MandatoryNote() {
  return <p className="small">{useWords("form").mandatory}</p>;
}
