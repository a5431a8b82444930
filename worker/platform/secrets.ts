import { createHash, randomBytes, scrypt, timingSafeEqual } from "node:crypto";

export const randomId = (): string => randomBytes(10).toString("hex");
export const randomToken = (): string => randomBytes(24).toString("hex");

export function digest(...parts: (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part).update("\0");
  return hash.digest("hex");
}

/** One of OWASP's settings, and within the N·r·p of 2^20 that Workers allow. */
export const SCRYPT_COST = { N: 16_384, r: 8, p: 5 };

function derive(password: string, salt: string, cost: typeof SCRYPT_COST): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    scrypt(password.normalize(), salt, 32, cost, (error, key) => (error ? reject(error) : resolve(key)));
  });
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomToken();
  const key = await derive(password, salt, SCRYPT_COST);
  return ["scrypt", SCRYPT_COST.N, SCRYPT_COST.r, SCRYPT_COST.p, salt, key.toString("hex")].join("$");
}

/** Takes as long without a stored hash, so that the time does not tell who has an account. */
export async function verifyPassword(password: string, stored: string | null | undefined): Promise<boolean> {
  const [, N, r, p, salt, expected] = stored?.split("$") ?? [];
  if (!salt || !expected) return hashPassword(password).then(() => false);
  const key = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(key, Buffer.from(expected, "hex"));
}
