export const isWorkersDev = (host: string): boolean => host.endsWith(".workers.dev");

const STAGING = /^(staging|stage|test|dev|preview)[.-].+\./;

/** Whether search engines may index a host. Until the settings name the site's own domain, any counts that does not look like a staging host. */
export const isOwnDomain = (host: string, ownDomain: string): boolean =>
  ownDomain ? host === ownDomain.toLowerCase() : !isWorkersDev(host) && !STAGING.test(host);
