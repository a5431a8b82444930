/** Of one pack in one order. */
export const MAX_AMOUNT = 50;
