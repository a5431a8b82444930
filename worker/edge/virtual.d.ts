declare module "virtual:react-router/server-build";

declare module "virtual:reading-build" {
  const handler: import("react-router").RequestHandler;
  export default handler;
}
