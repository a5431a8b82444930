import type { Named } from "offizin";
import { FileInput, Input, Select, TextArea, useT } from "offizin/ui";

/** What the public form and the staff's have in common. */
export function ComplaintFields({ products, isOfStaff = false }: { products: Named[]; isOfStaff?: boolean }) {
  const t = useT();
  const own = (name: string) => (isOfStaff ? "off" : name);
  return (
    <>
      <Select name="product" label={t("complaint.remedies")} options={products} required={!isOfStaff} span={3} />
      <Input name="remedies" label={t("complaint.notListed")} span={3} />
      <Input name="batch" label={t("complaint.batch")} hint={t("complaint.batchHint")} span={3} />
      <TextArea name="message" label={t(isOfStaff ? "office.common.content" : "complaint.what")} required />
      <FileInput name="proof" label={t("complaint.photo")} hint={t("form.proofHint")} accept=".pdf,.jpg,.jpeg,.png" />
      <Input name="name" label={t("form.name")} autoComplete={own("name")} required span={2} />
      <Input
        name="email"
        type="email"
        label={t("form.email")}
        autoComplete={own("email")}
        required={!isOfStaff}
        span={2}
      />
      <Input name="phone" type="tel" label={t("form.phone")} autoComplete={own("tel")} span={2} />
    </>
  );
}
