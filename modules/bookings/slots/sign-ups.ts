export default { booking: "menu.bookings" } as const;
