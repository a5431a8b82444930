import { PageLink, useT } from "offizin/ui";

export default function ComplaintNote() {
  return (
    <p className="small">
      <PageLink to="complaint">{useT()("contact.complain")}</PageLink>
    </p>
  );
}
