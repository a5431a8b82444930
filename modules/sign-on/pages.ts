import { type AppContext, definePages, readSettings } from "offizin/server";

const settingsOf = async (context: AppContext) => (await readSettings(context)).setting("site").signOn;

export default definePages({
  loginWays: async (context) => (context.env.SIGN_ON_SECRET && (await settingsOf(context)).issuer ? ["signOn"] : []),
  refusesStaffPasswords: async (context) => (await settingsOf(context)).isRequired,
  loginNotices: { signOnFailed: "login.signOnFailed", notInvited: "login.notInvited" },
});
