/** Returns 128 random bits in hexadecimal. Unlike `randomUUID`, this works over plain HTTP. */
export function randomText(): string {
  return hex(crypto.getRandomValues(new Uint8Array(16)));
}

export function hex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
