import { defineModule } from "offizin/config";

/** Seats at the professionals' events, with a waiting list and calendar files. */
export default defineModule({
  needs: ["professionals"],
  // prettier-ignore
  routes: {
    "professional/calendar": { path: "fachkreis-kalender/:id", download: true, access: "professional:read", needs: "professionals" },

    "office/bookings": { path: "booking-management", access: "professionals:manage", menu: ["professionals", "menu.bookings", 20] },
    "office/attendees": { path: "booking-management/:id", access: "professionals:manage" },
    "office/attendee-export": { path: "booking-export/:id", download: true, access: "professionals:manage" },
  },
  tables: { bookings: { isPersonal: true } },
});
