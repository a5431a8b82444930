import type { MessageId } from "#domain/messages.ts";

// What people call the words that the audit log stores. Any other word is shown as it is stored.

export const ACTION_NAMES: Record<string, MessageId> = {
  publish: "office.audit.actions.publish",
  draft: "office.audit.actions.draft",
  withdraw: "office.audit.actions.withdraw",
  bin: "office.audit.actions.bin",
  restore: "office.audit.actions.restore",
  merge: "office.audit.actions.merge",
  release: "office.audit.actions.release",
  schedule: "office.audit.actions.schedule",
  "attach proof": "office.audit.actions.attach_proof",
  "cancel booking": "office.audit.actions.cancel_booking",
  "create preview link": "office.audit.actions.create_preview_link",
  "create token": "office.audit.actions.create_token",
  "revoke token": "office.audit.actions.revoke_token",
  "disable two-factor": "office.audit.actions.disable_two-factor",
  "enable two-factor": "office.audit.actions.enable_two-factor",
  "reset two-factor": "office.audit.actions.reset_two-factor",
  "end sessions": "office.audit.actions.end_sessions",
  erase: "office.audit.actions.erase",
  export: "office.audit.actions.export",
  import: "office.audit.actions.import",
  invite: "office.audit.actions.invite",
  mail: "office.audit.actions.mail",
  "stop mail": "office.audit.actions.stop_mail",
  remove: "office.audit.actions.remove",
  revoke: "office.audit.actions.revoke",
  unsubscribe: "office.audit.actions.unsubscribe",
  disable: "office.audit.actions.disable",
  "set roles": "office.audit.actions.set_roles",
  "mark done": "office.audit.actions.mark_done",
  "mark open": "office.audit.actions.mark_open",
  approved: "office.audit.actions.approved",
  rejected: "office.audit.actions.rejected",
  suspended: "office.audit.actions.suspended",
};

/** Of what is not content. Content has its type's name. */
export const SUBJECT_NAMES: Record<string, MessageId> = {
  professional: "office.audit.subjects.professional",
  professionals: "office.audit.subjects.professionals",
  staff: "office.audit.subjects.staff",
  person: "office.audit.subjects.person",
  token: "office.audit.subjects.token",
  release: "office.audit.subjects.release",
  attendees: "office.audit.subjects.attendees",
  reports: "office.audit.subjects.reports",
  subscribers: "office.audit.subjects.subscribers",
  "registration link": "office.audit.subjects.registration_link",
  enquiry: "office.audit.subjects.enquiry",
};
