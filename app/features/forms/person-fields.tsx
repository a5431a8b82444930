import type { ReactNode } from "react";
import { useT } from "#app/routing/messages.tsx";
import { usePathTo } from "#app/routing/root-data.ts";
import type { Named } from "#domain/view/text.ts";
import { Checkbox, FileInput, Input, Select } from "./fields.tsx";

export function Salutation({ span = 3 }: { span?: 2 | 3 }) {
  const t = useT();
  const options = (["1", "2", "0"] as const).map((id) => ({ id, name: t(`form.salutation${id}`) }));
  return <Select name="salutation" label={t("form.salutation")} options={options} required span={span} />;
}

export function Country({ countries, span }: { countries: Named[]; span?: 3 }) {
  const t = useT();
  return (
    <Select
      name="country"
      label={t("form.country")}
      options={[...countries, { id: "ZZ", name: t("form.otherCountry") }]}
      autoComplete="country"
      required
      span={span}
    />
  );
}

export function Profession({ name, withPrivate }: { name: string; withPrivate?: boolean }) {
  const t = useT();
  const ids = [...(withPrivate ? (["private"] as const) : []), "doctor", "pharmacist", "therapist", "staff"] as const;
  return (
    <Select
      name={name}
      label={t("form.profession")}
      options={ids.map((id) => ({ id, name: t(`form.${id}`) }))}
      required
      span={3}
    />
  );
}

export function NameFields() {
  const t = useT();
  return (
    <>
      <Salutation />
      <Input name="title" label={t("form.title")} autoComplete="honorific-prefix" span={3} />
      <Input name="firstName" label={t("form.firstName")} autoComplete="given-name" required span={3} />
      <Input name="lastName" label={t("form.lastName")} autoComplete="family-name" required span={3} />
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
  const t = useT();
  return (
    <>
      <Input name="street" label={t("form.street")} autoComplete="address-line1" required={required} span={4} />
      <Input name={names.houseNumber} label={t("form.houseNumber")} span={2} />
      <Input
        name={names.postalCode}
        label={t("form.postalCode")}
        autoComplete="postal-code"
        required={required}
        span={2}
      />
      <Input name="place" label={t("form.place")} autoComplete="address-level2" required={required} span={4} />
      <Country countries={countries} span={3} />
      <Input name="phone" label={t("form.phone")} type="tel" autoComplete="tel" span={3} />
    </>
  );
}

/** What we know of a professional. */
export function DetailFields({ countries, needsAddress = true }: { countries: Named[]; needsAddress?: boolean }) {
  const t = useT();
  return (
    <>
      <NameFields />
      <Profession name="profession" />
      <Input name="company" label={t("form.company")} autoComplete="organization" span={3} />
      <AddressFields countries={countries} required={needsAddress} />
    </>
  );
}

export function Email({ name = "email", ...rest }: { name?: string; span?: 3; readOnly?: boolean }) {
  const t = useT();
  return <Input name={name} label={t("form.email")} type="email" autoComplete="email" required {...rest} />;
}

export function NewPassword({ label }: { label?: string }) {
  const t = useT();
  return (
    <>
      <Input
        name="password"
        label={label ?? t("form.password")}
        hint={t("form.passwordHint")}
        type="password"
        autoComplete="new-password"
        required
      />
      <Input
        name="repeatPassword"
        label={t("form.repeatPassword")}
        type="password"
        autoComplete="new-password"
        required
      />
    </>
  );
}

export function Proof({ required, label }: { required?: boolean; label?: ReactNode }) {
  const t = useT();
  return (
    <FileInput
      name="proof"
      label={label ?? t("form.proof")}
      hint={t("form.proofHint")}
      accept=".pdf,.jpg,.jpeg,.png"
      required={required}
    />
  );
}

/** The links open in a new tab, so that reading them costs no typing. */
export function Terms() {
  const t = useT();
  const hrefOf = usePathTo();
  const label = (
    <>
      {t("form.terms")}{" "}
      <a href={hrefOf("editorial", { path: "agb" })} target="_blank">
        {t("form.termsLink")}
      </a>{" "}
      ·{" "}
      <a href={hrefOf("editorial", { path: "datenschutz" })} target="_blank">
        {t("form.privacyLink")}
      </a>
    </>
  );
  return <Checkbox name="terms" label={label} required />;
}

export function MandatoryNote() {
  const t = useT();
  return <p className="small">{t("form.mandatory")}</p>;
}
