/** How many mails the outbox hands over in one cron run. */
export const MAILS_A_MINUTE = 600;

/** The part of a day's quota up to which bulk mail is sent. The rest stays for alerts and password resets. */
const BULK_SHARES = { mailing: 0.8, signUp: 0.9 };

export interface MailQuota {
  daily: number;
  /** In the last 24 hours, mails of every kind. */
  sent: number;
}

export const roomFor = (kind: keyof typeof BULK_SHARES, { daily, sent }: MailQuota): number =>
  Math.max(0, Math.floor(daily * BULK_SHARES[kind]) - sent);

/** How long a mailing of `count` mails takes. With `days`, the quota holds it up. */
export function durationOfMailing(count: number, quota: MailQuota) {
  const [today, daily] = [roomFor("mailing", quota), roomFor("mailing", { ...quota, sent: 0 })];
  return {
    minutes: Math.ceil(count / MAILS_A_MINUTE),
    days: Math.max(0, Math.ceil((count - today) / daily)),
    today,
    daily,
  };
}
